import { BLANK, type Board, type Size, cellOf } from './board';
import { type Goal, homeOf } from './goal';

export function countMisplaced(board: Board, goal: Goal): number {
  return board.tiles.filter((tile, index) => tile !== BLANK && homeOf(board, tile, goal) !== index)
    .length;
}

/** The moves needed if tiles could pass through each other: no solution is shorter. */
export function manhattanDistance(board: Board, goal: Goal): number {
  return board.tiles.reduce((sum, tile, index) => {
    return tile === BLANK ? sum : sum + cellDistance(board, index, homeOf(board, tile, goal));
  }, 0);
}

/** The number of steps between two cells, which are given as indexes in reading order. */
export function cellDistance(size: Size, from: number, to: number): number {
  const [a, b] = [cellOf(size, from), cellOf(size, to)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
