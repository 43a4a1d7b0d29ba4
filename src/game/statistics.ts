import { type Summary, countsForMoves, countsForTime, isDnf } from './records';

/** The numbers of solves that are averaged. One solve is a "single". */
export const LENGTHS = [1, 5, 12, 50, 100] as const;
export type Length = (typeof LENGTHS)[number];

/** Milliseconds, single-tile moves, and tiles per second. */
export type Measure = 'time' | 'moves' | 'tps';

/** A single or an average, and the game with which it ends. */
export interface Result {
  readonly value: number;
  readonly gameId: string;
}

export interface Figure {
  readonly current?: Result;
  readonly best?: Result;
}

export interface Best extends Result {
  /** The measure of a single, or the name of an average of times. */
  readonly name: string;
}

export function nameOfLength(length: Length): string {
  return length === 1 ? 'single' : `ao${length}`;
}

/** Tiles per second are infinite in a solve that took no time. */
export function measureOf({ timeMs, moves }: Summary, measure: Measure): number {
  if (measure === 'tps') return (moves * 1000) / timeMs;
  return measure === 'time' ? timeMs : moves;
}

/** The mean of each `length` values in a row, without their least and their greatest. */
export function rollingAverages(values: readonly number[], length: number): readonly number[] {
  if (length === 1) return values;
  const means: number[] = [];
  let least = 0;
  let greatest = 0;
  let sum = 0;
  for (let first = 0; first + length <= values.length; first++) {
    // The window slides, and is summed afresh only when it loses one of the two that it drops.
    let next = first + length - 1;
    if (first > 0 && values[first - 1] > least && values[first - 1] < greatest) {
      sum -= values[first - 1];
    } else {
      least = Math.min(values[first], values[first + 1]);
      greatest = Math.max(values[first], values[first + 1]);
      sum = 0;
      next = first + 2;
    }
    for (; next < first + length; next++) {
      sum += Math.min(Math.max(values[next], least), greatest);
      least = Math.min(least, values[next]);
      greatest = Math.max(greatest, values[next]);
    }
    means.push(sum / (length - 2));
  }
  return means;
}

/** The runs of games that an average may span. A DNF ends one; other games are passed over. */
export function stretchesOf(games: readonly Summary[]): Summary[][] {
  const stretches: Summary[][] = [[]];
  for (const game of games) {
    if (isDnf(game)) stretches.push([]);
    else if (countsForTime(game)) stretches[stretches.length - 1].push(game);
  }
  return stretches;
}

/**
 * Each measure is averaged by itself, and has its own best. Of equal results the first is the best.
 * @param games Of one size, oldest first.
 */
export function figureOf(games: readonly Summary[], measure: Measure, length: Length): Figure {
  return figureIn(games, stretchesOf(games), measure, length);
}

/** The bests that there are among games of one size. */
export function bestsOf(games: readonly Summary[]): Best[] {
  const stretches = stretchesOf(games);
  const named = (name: string, measure: Measure, length: Length): Best[] => {
    const { best } = figureIn(games, stretches, measure, length);
    return best ? [{ name, ...best }] : [];
  };
  return [
    ...(['time', 'moves', 'tps'] as const).flatMap((measure) => named(measure, measure, 1)),
    ...LENGTHS.slice(1).flatMap((length) => named(nameOfLength(length), 'time', length)),
  ];
}

/** The names of the bests that a win announces. `records` may already hold `game`. */
export function newBests(records: readonly Summary[], game: Summary): string[] {
  if (game.timeMs === 0) return [];
  const others = records.filter(({ size, id }) => size === game.size && id !== game.id);
  return bestsOf([...others, game])
    .filter(({ name, gameId }) => gameId === game.id && name !== 'tps')
    .map(({ name }) => name);
}

function figureIn(
  games: readonly Summary[],
  stretches: readonly Summary[][],
  measure: Measure,
  length: Length,
): Figure {
  let current: Result | undefined;
  let best: Result | undefined;
  const sign = measure === 'tps' ? -1 : 1;
  // Every mean is rounded, so that the order of a sum cannot break a tie.
  const scale = measure === 'time' ? 1 : 1e6;
  for (const stretch of stretches) {
    const means = rollingAverages(
      stretch.map((game) => measureOf(game, measure)),
      length,
    );
    current = undefined;
    for (let first = 0; first < means.length; first++) {
      const value = Math.round(means[first] * scale) / scale;
      if (!Number.isFinite(value)) continue;
      const gameId = stretch[first + length - 1].id;
      if (value > 0 && (!best || sign * value < sign * best.value)) best = { value, gameId };
      if (first === means.length - 1) current = { value, gameId };
    }
  }
  return { current, best: measure === 'moves' && length === 1 ? fewestMoves(games) : best };
}

/** It has rules of its own: a stopped clock does no harm, and undo does. */
function fewestMoves(games: readonly Summary[]): Result | undefined {
  let best: Summary | undefined;
  for (const game of games) {
    if (game.moves < (best?.moves ?? Infinity) && game.timeMs > 0 && countsForMoves(game)) {
      best = game;
    }
  }
  return best && { value: best.moves, gameId: best.id };
}
