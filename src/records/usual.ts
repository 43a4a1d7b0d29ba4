/** A player's usual result, the trend in Records, and how one win compares. */
import { type Summary, countsForMoves, countsForTime, gamesOfSize, isWin } from './records';
import { measureOf } from './statistics';

/** The "usual" result is the median of the latest games. With fewer than `least` there is none. */
export const USUAL_GAMES = { most: 10, least: 3 };
/** A plot of more games than this has a point for each group of games. */
const MOST_POINTS = 200;

export type PlayerMeasure = 'time' | 'moves';

/** One measure of a win, beside what the player had done before it. */
export interface Standing {
  readonly value: number;
  readonly best: number;
  readonly usual?: number;
}

export interface WinComparison {
  /** In which way this win is the player's first. */
  readonly first?: 'win' | 'of its size' | 'unaided';
  /** A measure is missing if the win does not count for it, or no earlier game did. */
  readonly time?: Standing;
  readonly moves?: Standing;
}

export interface Trend {
  /** How many games count for the measure. */
  readonly games: number;
  /** Oldest first. Each stands for one game, or for the median of a group of them. */
  readonly points: readonly number[];
  /** The running median of `points`, which the plot draws as a line. */
  readonly line: readonly number[];
  readonly usual?: number;
}

/** @param records Oldest first. Those after `win` are ignored, so later games change nothing. */
export function compareWin(records: readonly Summary[], win: Summary): WinComparison {
  const index = records.findLastIndex(({ id }) => id === win.id);
  if (index < 0) return {};
  const [earlier, game] = [gamesOfSize(records.slice(0, index), win.size), records[index]];
  return {
    first: records.findIndex(isWin) === index ? 'win' : firstAmong(earlier, game),
    time: standingOf(game, earlier, 'time'),
    moves: standingOf(game, earlier, 'moves'),
  };
}

/** Beyond the latest few, only a better game matters. That keeps a win quick among thousands. */
function standingOf(
  win: Summary,
  earlier: readonly Summary[],
  measure: PlayerMeasure,
): Standing | undefined {
  if (!counts(win, measure)) return undefined;
  const latest: number[] = [];
  let best = Infinity;
  for (const game of earlier.toReversed()) {
    const value = measureOf(game, measure);
    const isLatest = latest.length < USUAL_GAMES.most;
    if (!(isLatest || value < best) || !counts(game, measure)) continue;
    if (isLatest) latest.push(value);
    best = Math.min(best, value);
  }
  if (latest.length === 0) return undefined;
  return { value: measureOf(win, measure), best, usual: usualOf(latest) };
}

/** @param games Of one size, oldest first. */
export function trendOf(games: readonly Summary[], measure: PlayerMeasure): Trend {
  const values = games.filter((it) => counts(it, measure)).map((it) => measureOf(it, measure));
  const group = Math.ceil(values.length / MOST_POINTS);
  const points: number[] = [];
  for (let first = 0; first < values.length; first += group) {
    points.push(medianOf(values.slice(first, first + group)));
  }
  const line = points.map((_, last) =>
    medianOf(points.slice(0, last + 1).slice(-USUAL_GAMES.most)),
  );
  return { games: values.length, points, line, usual: usualOf(values) };
}

/** A win that counts for no record, such as that of an easy or a loaded board, is never a first. */
function firstAmong(earlier: readonly Summary[], win: Summary): WinComparison['first'] {
  if (!countsForTime(win) && !countsForMoves(win)) return undefined;
  if (!earlier.some(isWin)) return 'of its size';
  const wasUnaided = (game: Summary): boolean => isWin(game) && !game.labels.includes('assisted');
  return earlier.some(wasUnaided) ? undefined : 'unaided';
}

/** A game that is won by its first slide has a time of 0, and counts for neither measure. */
function counts(game: Summary, measure: PlayerMeasure): boolean {
  return game.timeMs > 0 && (measure === 'time' ? countsForTime(game) : countsForMoves(game));
}

function usualOf(values: readonly number[]): number | undefined {
  return values.length < USUAL_GAMES.least ? undefined : medianOf(values.slice(-USUAL_GAMES.most));
}

/** Rounded, since nobody makes half a move. */
function medianOf(values: readonly number[]): number {
  const sorted = new Float64Array(values).sort();
  return Math.round((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2);
}
