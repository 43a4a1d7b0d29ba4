/** The board in words: a cell, a row, all of it, and the move between two positions. */
import { BLANK, type Board, type Cell, isSameBoard, range } from '../../engine/board';
import { homeOf } from '../../engine/goal';
import { DIRECTION_NAMES, applySlide, slideOf, tilesOfSlide } from '../../engine/moves';
import type { Play } from '../../game/play';
import { cellName } from '../../method/words';

type Position = Pick<Play, 'board' | 'goal'>;

/** "Gap at row 4, column 4." */
export function locateGap(board: Board): string {
  return `Gap at ${cellName(board, board.tiles.indexOf(BLANK))}.`;
}

/** "8 home, row 2, column 4." */
export function readCell(position: Position, { x, y }: Cell): string {
  const index = y * position.board.width + x;
  return `${contentOf(position, index)}, ${cellName(position.board, index)}.`;
}

/** "Row 1, all home: 1, 2, 3, 4." or "Row 2: 5 home, 7, gap, 8 home." */
export function readRow(position: Position, y: number): string {
  const { width, tiles } = position.board;
  const cells = range(width).map((x) => y * width + x);
  return cells.every((index) => isHome(position, index))
    ? `Row ${y + 1}, all home: ${cells.map((index) => tiles[index]).join(', ')}.`
    : `Row ${y + 1}: ${cells.map((index) => contentOf(position, index)).join(', ')}.`;
}

export function readBoard(position: Position): string[] {
  const { height, tiles } = position.board;
  const home = tiles.filter((_, index) => isHome(position, index)).length;
  const rows = range(height).map((y) => readRow(position, y));
  return [...rows, `${home} of ${tiles.length - 1} tiles ${home === 1 ? 'is' : 'are'} home.`];
}

/** "12 up", "7, 6 right", or "several tiles" if no one slide leads from `before` to `after`. */
export function describeChange(before: Board, after: Board): string {
  const slide = slideOf(before, before.tiles[after.tiles.indexOf(BLANK)]);
  return slide && isSameBoard(applySlide(before, slide), after)
    ? `${tilesOfSlide(before, slide).join(', ')} ${DIRECTION_NAMES[slide.direction]}`
    : 'several tiles';
}

function contentOf(position: Position, index: number): string {
  const tile = position.board.tiles[index];
  if (tile === BLANK) return 'gap';
  return isHome(position, index) ? `${tile} home` : String(tile);
}

function isHome({ board, goal }: Position, index: number): boolean {
  const tile = board.tiles[index];
  return tile !== BLANK && homeOf(board, tile, goal) === index;
}
