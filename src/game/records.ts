import * as v from 'valibot';
import { IllegalArgumentError } from '../engine/errors';
import { formatSize } from '../notation/size';
import { joinSlides } from '../notation/slides';
import { type Game, LABELS, ORIGINS } from './game';
import { Count, Day, Id, Timestamp } from './save';

export const SummarySchema = v.object({
  id: Id,
  finishedAt: Timestamp,
  size: v.string(),
  moves: Count,
  multiTileMoves: Count,
  timeMs: Count,
  day: v.optional(Day),
  wonOn: v.optional(Day),
  run: v.optional(Id),
  /** The reasons for which the game does not count in full. */
  labels: v.array(v.picklist([...ORIGINS, ...LABELS, 'other-goal'])),
});

/** What Records needs to know of a finished game. */
export type Summary = v.InferOutput<typeof SummarySchema>;

export function summaryOf(game: Game): Summary {
  if (!game.finishedAt) throw new IllegalArgumentError('It is not a finished game.');
  const { origin, goal, day } = game.setup;
  return {
    id: game.id,
    finishedAt: game.finishedAt,
    size: formatSize(game.board),
    moves: game.now.moves,
    multiTileMoves: joinSlides(game.steps).length,
    timeMs: game.clock.elapsedMs,
    ...(day && { day, wonOn: game.wonOn }),
    ...(game.run && { run: game.run }),
    labels: [
      ...(origin === 'dealt' ? [] : [origin]),
      ...LABELS.filter((label) => game.labels.has(label)),
      ...(goal === 'blank-last' || goal === 'blank-first' ? [] : ['other-goal' as const]),
    ],
  };
}

export function countsForTime({ labels }: Summary): boolean {
  return labels.every((label) => label === 'undone');
}

export function countsForMoves({ labels }: Summary): boolean {
  return labels.every((label) => label === 'paused');
}
