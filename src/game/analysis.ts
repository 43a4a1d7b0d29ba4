import type { Board } from '../engine/board';
import type { Goal } from '../engine/goal';
import { applySlide, tilesOfSlide } from '../engine/moves';
import { type Split, splitsOf } from '../method/splits';
import type { Game } from './game';

/** A game taken apart into single-tile moves. */
export interface Line {
  readonly start: Board;
  readonly goal: Goal;
  readonly tiles: readonly number[];
  /** The clock at each move. */
  readonly times: readonly number[];
  /** Whether there were other moves, which undo took out of the line. */
  readonly usedUndo?: boolean;
}

export function lineOf(game: Game): Line {
  const { start, goal } = game.setup;
  const tiles: number[] = [];
  const times: number[] = [];
  let board = start;
  game.steps.forEach((slide, step) => {
    for (const tile of tilesOfSlide(board, slide)) {
      tiles.push(tile);
      times.push(game.times[step]);
    }
    board = applySlide(board, slide);
  });
  return { start, goal, tiles, times, usedUndo: game.labels.has('undone') };
}

export interface TimedSplit extends Split {
  readonly timeMs: number;
}

export function timedSplits({ start, goal, tiles, times }: Line): TimedSplit[] {
  const clockAfter = (moves: number): number => times[moves - 1] ?? 0;
  return splitsOf(start, goal, tiles).map((split) => ({
    ...split,
    timeMs: clockAfter(split.to) - clockAfter(split.from),
  }));
}

export function movesOverMethod({ from, to, methodMoves }: Split): number {
  return Math.max(to - from - methodMoves, 0);
}

/** The stage with the most moves beyond the method's. Of equals, the slowest. */
export function costliestSplit(splits: readonly TimedSplit[]): TimedSplit | undefined {
  return splits
    .toSorted((a, b) => movesOverMethod(b) - movesOverMethod(a) || b.timeMs - a.timeMs)
    .at(0);
}

/** Whether every distance of a review is proven. */
export function isExact(bounds: Record<'upperBounds' | 'lowerBounds', readonly number[]>): boolean {
  const { upperBounds, lowerBounds } = bounds;
  return upperBounds.length > 0 && upperBounds.every((bound, move) => bound === lowerBounds[move]);
}

/** Between two positions of a line, counted in moves from its start. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  /** A move away from the goal loses two: itself, and the move back. */
  readonly lost: number;
}

/**
 * The detour that lost most. A detour starts at a position nearer than any before, and ends with
 * the last move away before a still nearer one.
 */
export function worstStretch(distances: readonly number[]): Stretch | undefined {
  let worst: Stretch | undefined;
  let from = 0;
  distances.forEach((distance, to) => {
    if (distance < distances[from]) from = to;
    const lost = to - from + distance - distances[from];
    if (lost > (worst?.lost ?? 0)) worst = { from, to, lost };
  });
  return worst;
}
