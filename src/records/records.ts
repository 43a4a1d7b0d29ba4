import * as v from 'valibot';
import { IllegalArgumentError } from '../engine/errors';
import type { Goal } from '../engine/goal';
import { groupBy } from '../engine/groups';
import { counted, listed } from '../engine/words';
import { formatPosition } from '../notation/position';
import { formatSize } from '../notation/size';
import { joinSlides } from '../notation/slides';
import { familyOf } from '../game/branches';
import {
  type Game,
  LABELS,
  type Label,
  type MutableGame,
  ORIGINS,
  type TimeSource,
} from '../game/game';
import { Count, Day, Id, type Save, Timestamp, isGivenUp, restoreGame, saveOf } from '../game/save';

const DNF_SUFFIX = '-dnf';

export const SummarySchema = v.object({
  id: Id,
  finishedAt: Timestamp,
  /** Stands in for the date in sorting, if the clock was behind an earlier record. It is in ms. */
  order: v.optional(Count),
  size: v.string(),
  start: v.string(),
  moves: Count,
  multiTileMoves: Count,
  timeMs: Count,
  day: v.optional(Day),
  wonOn: v.optional(Day),
  run: v.optional(Id),
  /** Where the game came from and what happened in it, which decide what it counts for. */
  labels: v.array(v.picklist([...ORIGINS, ...LABELS, 'other-goal'])),
});

/** What Records needs to know of a finished game. */
export type Summary = v.InferOutput<typeof SummarySchema>;

export function summaryOf(game: Game): Summary {
  if (!game.finishedAt) throw new IllegalArgumentError('It is not a finished game.');
  const { origin, start, goal, day } = game.setup;
  return {
    id: game.id,
    finishedAt: game.finishedAt,
    size: formatSize(game.board),
    start: formatPosition(start),
    moves: game.now.moves,
    multiTileMoves: joinSlides(game.steps).length,
    timeMs: game.clock.elapsedMs,
    ...(day && { day, wonOn: game.wonOn }),
    ...(game.series && { run: game.series }),
    labels: [
      ...(origin === 'dealt' ? [] : [origin]),
      ...LABELS.filter((label) => game.labels.has(label)),
      ...(isOrdinaryGoal(goal) ? [] : ['other-goal' as const]),
    ],
  };
}

/** Only games for these goals can set a personal best. Games for others are still recorded. */
export function isOrdinaryGoal(goal: Goal): boolean {
  return goal === 'blank-last' || goal === 'blank-first';
}

/**
 * Makes the "did not finish" (DNF) record of a speed solve that the player leaves for another game.
 * The record is a copy with its own id, so the game itself can still be resumed.
 */
export function givenUpRecord(game: Game, time: TimeSource): MutableGame {
  const save = saveOf(game);
  const labels = [...save.labels, 'abandoned' as const];
  const id = solveOf(game) + DNF_SUFFIX;
  return restoreGame({ ...save, id, labels, finishedAt: time.date() }, time);
}

/** What all copies of a game, its wins and the record of giving it up have in common. */
export function solveOf({ id }: { id: string }): string {
  const family = familyOf(id);
  return family.endsWith(DNF_SUFFIX) ? family.slice(0, -DNF_SUFFIX.length) : family;
}

export function isWin(game: Summary): boolean {
  return !isGivenUp(game);
}

/** Whether this is a speed solve that "did not finish": it was abandoned, paused or helped. */
export function isDnf(game: Summary): boolean {
  return game.run !== undefined && !countsForTime(game);
}

/** A pause disqualifies the time. Undo does not, since the clock keeps running through it. */
export function countsForTime({ labels }: Summary): boolean {
  return labels.every((label) => label === 'undone' || label === 'daily');
}

/** Undo disqualifies the count of moves. A pause does not, except in a speed solve. */
export function countsForMoves(game: Summary): boolean {
  return game.labels.every((label) => label === 'paused' || label === 'daily') && !isDnf(game);
}

export function gamesOfSize(records: readonly Summary[], size: string): Summary[] {
  return records.filter((game) => game.size === size);
}

/**
 * Two windows or machines can each finish a game without knowing of the other. This changes the labels
 * so that a day still has only one first try, and a speed solve only one place in its series.
 */
export function asCounted(records: readonly Summary[]): Summary[] {
  const winsByDay = groupBy(
    records.filter(({ day }) => day !== undefined),
    ({ day = '' }) => day,
  );
  const firstTries = new Set([...winsByDay.values()].map(firstTryAmong));
  const placed = new Set(records.filter(isGivenUp).map(solveOf));
  return records.map((game): Summary => {
    if (game.day !== undefined && !firstTries.has(game)) return withLabel(game, 'restarted');
    if (game.run === undefined || isGivenUp(game)) return game;
    if (placed.has(solveOf(game))) return withLabel({ ...game, run: undefined }, 'abandoned');
    placed.add(solveOf(game));
    return game;
  });
}

/** A day's result is the win of its first try, or else any win of its puzzle. */
export function resultOfDay(records: readonly Summary[], day: string): Summary | undefined {
  const wins = records.filter((game) => game.day === day);
  return firstTryAmong(wins) ?? wins.at(0);
}

/**
 * A win is labelled `restarted` if its day was known to be won. Of several without that label, the
 * worst is taken for the first, since the others may have gained from it. Dates can be wrong.
 */
function firstTryAmong(wins: readonly Summary[]): Summary | undefined {
  const help = ({ labels }: Summary): number => Number(labels.includes('assisted'));
  return wins
    .filter(({ labels }) => !labels.includes('restarted'))
    .sort((a, b) => help(b) - help(a) || b.moves - a.moves || b.timeMs - a.timeMs)
    .at(0);
}

function withLabel(game: Summary, label: Label): Summary {
  return game.labels.includes(label) ? game : { ...game, labels: [...game.labels, label] };
}

/** Leaves out the record of giving up a speed solve, if the player went back and won it. */
export function oncePerSolve(records: readonly Summary[]): Summary[] {
  const solves = records.filter(({ run, labels }) => run || labels.includes('abandoned'));
  const won = new Set(solves.filter(isWin).map(solveOf));
  return records.filter((game) => isWin(game) || !won.has(solveOf(game)));
}

export interface GameCounts {
  readonly won: number;
  /** Speed solves that were left for another game. They have a record, but are not wins. */
  readonly abandoned?: number;
  readonly unfinished?: number;
}

/** Each game is counted once, although a speed solve that was left has a record and can be resumed. */
export function countGames(
  records: readonly Summary[],
  unfinished: readonly { id: string }[] = [],
): GameCounts {
  const abandoned = new Set(oncePerSolve(records).filter(isGivenUp).map(solveOf));
  return {
    won: records.filter(isWin).length,
    abandoned: abandoned.size,
    unfinished: unfinished.filter((game) => !abandoned.has(solveOf(game))).length,
  };
}

/** "31 wins, 4 abandoned solves and 6 unfinished games". Every count of games is worded here. */
export function describeCounts({ won, abandoned = 0, unfinished = 0 }: GameCounts): string {
  const kinds = Object.entries({
    win: won,
    'abandoned solve': abandoned,
    'unfinished game': unfinished,
  });
  const parts = kinds.filter(([, count]) => count > 0).map(([noun, count]) => counted(count, noun));
  return listed(parts, 'and') || 'no games';
}

/** Sorts records and their summaries, oldest first. */
export function byFinish(a: Pick<Save, 'finishedAt' | 'order'>, b: typeof a): number {
  const first = sortingDateOf(a);
  const second = sortingDateOf(b);
  return first > second ? 1 : first < second ? -1 : 0;
}

export function sortingDateOf({
  finishedAt = '',
  order,
}: Pick<Save, 'finishedAt' | 'order'>): string {
  return (finishedAt && order && new Date(order).toJSON()) || finishedAt;
}
