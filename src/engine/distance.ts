import { BLANK, type Board, cellOf } from './board';
import { type Goal, homeOf } from './goal';

export function countMisplaced(board: Board, goal: Goal): number {
  return board.tiles.filter((tile, index) => tile !== BLANK && homeOf(board, tile, goal) !== index)
    .length;
}

/** The moves needed if tiles could pass through each other: no solution is shorter. */
export function manhattanDistance(board: Board, goal: Goal): number {
  return board.tiles.reduce((sum, tile, index) => {
    if (tile === BLANK) return sum;
    const cell = cellOf(board, index);
    const home = cellOf(board, homeOf(board, tile, goal));
    return sum + Math.abs(cell.x - home.x) + Math.abs(cell.y - home.y);
  }, 0);
}
