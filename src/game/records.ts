import * as v from 'valibot';
import { IllegalArgumentError } from '../engine/errors';
import type { Goal } from '../engine/goal';
import { formatSize } from '../notation/size';
import { joinSlides } from '../notation/slides';
import { type Game, LABELS, ORIGINS, type TimeSource } from './game';
import { Count, Day, Id, Timestamp, isGivenUp, restoreGame, saveOf } from './save';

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
      ...(isOrdinaryGoal(goal) ? [] : ['other-goal' as const]),
    ],
  };
}

/** Games for other goals are kept, and set no best. */
export function isOrdinaryGoal(goal: Goal): boolean {
  return goal === 'blank-last' || goal === 'blank-first';
}

/** The record of a speed solve that is left for another deal. The game itself can go on. */
export function givenUpRecord(game: Game, time: TimeSource): Game {
  const save = saveOf(game);
  const labels = [...save.labels, 'abandoned' as const];
  return restoreGame({ ...save, id: `${game.id}-dnf`, labels, finishedAt: time.date() }, time);
}

export function isWin(game: Summary): boolean {
  return !isGivenUp(game);
}

/** A speed solve that was abandoned, paused or helped. */
export function isDnf(game: Summary): boolean {
  return game.run !== undefined && !countsForTime(game);
}

export function countsForTime({ labels }: Summary): boolean {
  return labels.every((label) => label === 'undone');
}

export function countsForMoves(game: Summary): boolean {
  return game.labels.every((label) => label === 'paused') && !isDnf(game);
}

/** Sorts games and their summaries, oldest first. */
export function byFinish(a: { finishedAt?: string }, b: { finishedAt?: string }): number {
  const first = a.finishedAt ?? '';
  const second = b.finishedAt ?? '';
  return first > second ? 1 : first < second ? -1 : 0;
}
