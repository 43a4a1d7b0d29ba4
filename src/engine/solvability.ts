import { BLANK, type Board, cellOf, getTileLocation } from './board';
import { type Goal, homeOf } from './goal';

/** Pairs of tiles whose reading order is the opposite of the goal's. */
export function countInversions(board: Board, goal: Goal): number {
  const homes = board.tiles
    .filter((tile) => tile !== BLANK)
    .map((tile) => homeOf(board, tile, goal));
  let inversions = 0;
  for (let first = 0; first < homes.length; first++) {
    for (let second = first + 1; second < homes.length; second++) {
      if (homes[first] > homes[second]) inversions++;
    }
  }
  return inversions;
}

export function blankRowsFromHome(board: Board, goal: Goal): number {
  const home = cellOf(board, homeOf(board, BLANK, goal));
  return Math.abs(getTileLocation(board, BLANK).y - home.y);
}

/**
 * A sideways move keeps the reading order. A vertical one carries a tile past width − 1 others, so
 * it flips the parity of the inversions exactly when the width is even. The goal has no inversions,
 * so a board is solvable when the flips on the blank's way home leave an even number.
 */
export function isSolvable(board: Board, goal: Goal): boolean {
  const flips = board.width % 2 === 0 ? blankRowsFromHome(board, goal) : 0;
  return (countInversions(board, goal) + flips) % 2 === 0;
}
