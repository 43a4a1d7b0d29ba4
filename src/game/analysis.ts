import { type Board, range } from '../engine/board';
import { type Goal, goalBoard } from '../engine/goal';
import { applySlide, moveTile, tilesOfSlide } from '../engine/moves';
import type { Game } from './game';

/** A game taken apart into single-tile moves. */
export interface Line {
  readonly start: Board;
  readonly goal: Goal;
  readonly tiles: readonly number[];
  /** The clock at each move. */
  readonly times: readonly number[];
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
  return { start, goal, tiles, times };
}

/** For each row, the number of moves after which it stayed in place, if it is in place at the end. */
export function splitsOf({ start, goal, tiles }: Line): (number | undefined)[] {
  const { width, height } = start;
  const target = goalBoard(start, goal).tiles;
  const columns = range(width);
  const splits: (number | undefined)[] = range(height).map(() => undefined);
  let board = start;
  for (let moves = 0; moves <= tiles.length; moves++) {
    if (moves > 0) board = moveTile(board, tiles[moves - 1]);
    for (let y = 0; y < height; y++) {
      const inPlace = columns.every((x) => board.tiles[y * width + x] === target[y * width + x]);
      splits[y] = inPlace ? (splits[y] ?? moves) : undefined;
    }
  }
  return splits;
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
  readonly lost: number;
}

/** A move away from the goal costs two: itself, and the move back. */
export function movesLost(distances: readonly number[], from: number, to: number): number {
  return to - from + distances[to] - distances[from];
}

/** The greatest climb away from the goal. Of equal climbs, the one that lost most. */
export function worstStretch(distances: readonly number[]): Stretch | undefined {
  let worst: Stretch | undefined;
  let greatestClimb = 1;
  let from = 0;
  distances.forEach((distance, to) => {
    if (distance < distances[from]) from = to;
    const climb = distance - distances[from];
    const lost = movesLost(distances, from, to);
    if (climb > greatestClimb || (climb === greatestClimb && lost > (worst?.lost ?? 0))) {
      greatestClimb = climb;
      worst = { from, to, lost };
    }
  });
  return worst;
}
