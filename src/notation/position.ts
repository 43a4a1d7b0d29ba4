import { type Board, createBoard, toRows } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';

/** Rows with slashes: `1 2 3/4 5 6/7 0 8`. */
export function formatPosition(board: Board): string {
  return toRows(board)
    .map((row) => row.join(' '))
    .join('/');
}

/** The inverse of `formatPosition`, for text that Fifteen wrote itself. */
export function parsePosition(text: string): Board {
  const rows = text.split('/').map((row) => row.split(' '));
  const size = { width: rows[0].length, height: rows.length };
  if (rows.some((row) => row.length !== size.width)) {
    throw new IllegalArgumentError('The rows of the position differ in length.');
  }
  const values = rows.flat().map((word) => (/^\d+$/.test(word) ? Number(word) : word));
  return createBoard(size, values);
}

/** Rows on lines, with the columns lined up. */
export function formatGrid(board: Board): string {
  const digits = String(board.tiles.length - 1).length;
  return toRows(board)
    .map((row) => row.map((tile) => String(tile).padStart(digits)).join(' '))
    .join('\n');
}
