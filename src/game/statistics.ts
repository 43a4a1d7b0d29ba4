import { type Summary, countsForMoves, countsForTime } from './records';

/** Times are in milliseconds. A figure is missing until enough games count towards it. */
export interface Statistics {
  readonly bestTime?: number;
  readonly fewestMoves?: number;
  readonly currentAo5?: number;
  readonly bestAo5?: number;
  readonly currentAo12?: number;
  readonly bestAo12?: number;
}

const BESTS = [
  ['bestTime', 'time'],
  ['fewestMoves', 'moves'],
  ['bestAo5', 'ao5'],
  ['bestAo12', 'ao12'],
] as const;

/** Drops the best and the worst, and averages the rest. */
export function trimmedMean(values: readonly number[]): number {
  const sum = values.reduce((total, value) => total + value, 0);
  return (sum - Math.min(...values) - Math.max(...values)) / (values.length - 2);
}

/** The average of each `count` times in a row. */
export function rollingAverages(times: readonly number[], count: number): number[] {
  return times.slice(count - 1).map((_, i) => Math.round(trimmedMean(times.slice(i, i + count))));
}

export function countedTimes(games: readonly Summary[]): number[] {
  return games.filter(countsForTime).map((game) => game.timeMs);
}

/** @param games Of one size, oldest first. */
export function statisticsOf(games: readonly Summary[]): Statistics {
  const times = countedTimes(games);
  const [ao5, ao12] = [rollingAverages(times, 5), rollingAverages(times, 12)];
  return {
    bestTime: least(times),
    fewestMoves: least(games.filter(countsForMoves).map((game) => game.moves)),
    currentAo5: ao5.at(-1),
    bestAo5: least(ao5),
    currentAo12: ao12.at(-1),
    bestAo12: least(ao12),
  };
}

/** The names of the bests that `game` sets. `records` may already hold it. */
export function newBests(records: readonly Summary[], game: Summary): string[] {
  const others = records.filter(({ size, id }) => size === game.size && id !== game.id);
  const [before, after] = [statisticsOf(others), statisticsOf([...others, game])];
  return BESTS.filter(([key]) => before[key] !== after[key]).map(([, name]) => name);
}

function least(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : undefined;
}
