// The searches know one goal, blank-first, in which tile t belongs in cell t. This file carries
// boards and moves into that frame and back.

import { BLANK, type Board, type Size, range } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';
import type { Goal } from '../engine/goal';
import { OFF_BOARD, type Path, STEPS, neighbourTable } from './steps';

/** Half a turn, with the tiles renamed, swaps the two goals. */
export function toBlankFirst(board: Board, goal: Goal): Board {
  return goal === 'blank-first'
    ? board
    : { ...board, tiles: renameTiles(board, goal, board.tiles).reverse() };
}

/** Translates tile numbers, in either direction. */
export function renameTiles(board: Board, goal: Goal, tiles: readonly number[]): number[] {
  const cells = board.tiles.length;
  return tiles.map((tile) => (goal === 'blank-first' || tile === BLANK ? tile : cells - tile));
}

/** The path in the blank-first frame that moves the player's `moved` tiles. */
export function pathOfTiles(board: Board, goal: Goal, moved: readonly number[]): Path {
  const tiles = [...toBlankFirst(board, goal).tiles];
  const neighbours = neighbourTable(board);
  let blank = tiles.indexOf(BLANK);
  return renameTiles(board, goal, moved).map((tile, index) => {
    for (const step of STEPS) {
      const cell = neighbours[blank * 4 + step];
      if (cell === OFF_BOARD || tiles[cell] !== tile) continue;
      tiles[blank] = tile;
      blank = cell;
      return step;
    }
    throw new IllegalArgumentError(
      `Move ${index + 1} is illegal: ${quote(moved[index])} is not a tile beside the blank.`,
    );
  });
}

/** Where each cell, and so each tile, goes when a board is mirrored in its diagonal. */
export function mirrorCells({ width, height }: Size): number[] {
  return range(width * height).map((cell) => (cell % width) * height + Math.floor(cell / width));
}

/** Rows become columns. The goal mirrors to the goal, so the distance stays the same. */
export function mirrorBoard(board: Board): Board {
  const mirrored = mirrorCells(board);
  const tiles = [...board.tiles];
  board.tiles.forEach((tile, cell) => (tiles[mirrored[cell]] = mirrored[tile]));
  return { width: board.height, height: board.width, tiles };
}

export function isHomeFrom({ tiles }: Board, firstCell: number): boolean {
  return tiles.every((tile, cell) => cell < firstCell || tile === cell);
}
