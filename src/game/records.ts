import * as v from 'valibot';
import { IllegalArgumentError } from '../engine/errors';
import { formatSize } from '../notation/size';
import { joinSlides } from '../notation/slides';
import { type Game, LABELS, ORIGINS } from './game';
import { Count, Id, Timestamp } from './save';

export const SummarySchema = v.object({
  id: Id,
  finishedAt: Timestamp,
  size: v.string(),
  moves: Count,
  multiTileMoves: Count,
  timeMs: Count,
  /** The reasons for which the game does not count in full. */
  labels: v.array(v.picklist([...ORIGINS, ...LABELS])),
});

/** What Records needs to know of a finished game. */
export type Summary = v.InferOutput<typeof SummarySchema>;

export function summaryOf(game: Game): Summary {
  if (!game.finishedAt) throw new IllegalArgumentError('It is not a finished game.');
  const { origin } = game.setup;
  return {
    id: game.id,
    finishedAt: game.finishedAt,
    size: formatSize(game.board),
    moves: game.history.moves,
    multiTileMoves: joinSlides(game.history.done).length,
    timeMs: game.clock.elapsedMs,
    labels: [
      ...(origin === 'dealt' ? [] : [origin]),
      ...LABELS.filter((label) => game.labels.has(label)),
    ],
  };
}

export function countsForTime({ labels }: Summary): boolean {
  return labels.every((label) => label === 'undone');
}

export function countsForMoves({ labels }: Summary): boolean {
  return labels.every((label) => label === 'paused');
}
