import type { Board } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';

/** A tile number as a player types it. */
export function parseTile(board: Board, typed: string): number {
  const text = typed.trim();
  const highest = board.tiles.length - 1;
  if (!/^\d+$/.test(text)) {
    throw new IllegalArgumentError(
      `${quote(text)} is not a tile number: type a whole number from 1 to ${highest}.`,
    );
  }
  const tile = Number(text);
  if (tile < 1 || tile > highest) {
    throw new IllegalArgumentError(`${quote(text)} is not a tile: tiles are 1 to ${highest}.`);
  }
  return tile;
}
