import { BLANK, type Board, type Cell, getTileLocation, isOnBoard, range, tileAt } from './board';
import { IllegalArgumentError, quote } from './errors';
import { listed } from './words';

/** The way that a tile travels. The blank goes the opposite way. */
export const DIRECTIONS = ['U', 'D', 'L', 'R'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', D: 'U', L: 'R', R: 'L' };

export const DIRECTION_NAMES = { U: 'up', D: 'down', L: 'left', R: 'right' } as const;

export const OFFSET: Readonly<Record<Direction, Cell>> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

/** `length` tiles in a line, each moving one cell towards the blank. */
export interface Slide {
  readonly direction: Direction;
  readonly length: number;
}

/** The tile that could travel in `direction`, unless the blank is at that edge. */
export function tileToward(board: Board, direction: Direction): number | undefined {
  const blank = getTileLocation(board, BLANK);
  const cell = { x: blank.x - OFFSET[direction].x, y: blank.y - OFFSET[direction].y };
  return isOnBoard(board, cell) ? tileAt(board, cell) : undefined;
}

export function movableTiles(board: Board): number[] {
  return DIRECTIONS.flatMap((direction) => tileToward(board, direction) ?? []).sort(
    (a, b) => a - b,
  );
}

/** The slide that ends with `tile`, if it is in the blank's row or column. */
export function slideOf(board: Board, tile: number): Slide | undefined {
  if (tile === BLANK || !board.tiles.includes(tile)) return undefined;
  const from = getTileLocation(board, tile);
  const blank = getTileLocation(board, BLANK);
  const [dx, dy] = [blank.x - from.x, blank.y - from.y];
  if (dy === 0) return { direction: dx > 0 ? 'R' : 'L', length: Math.abs(dx) };
  if (dx === 0) return { direction: dy > 0 ? 'D' : 'U', length: Math.abs(dy) };
  return undefined;
}

export function canTileBeMoved(board: Board, tile: number): boolean {
  return slideOf(board, tile)?.length === 1;
}

/** @param tile A tile that cannot be moved, or a number that is no tile at all. */
export function whyTileCannotMove(board: Board, tile: number): string {
  const highest = board.tiles.length - 1;
  return Number.isInteger(tile) && tile >= 1 && tile <= highest
    ? `Tile ${tile} is not beside the blank: only ${listed(movableTiles(board), 'or')} can move.`
    : `${quote(tile)} is not a tile: tiles are 1 to ${highest}.`;
}

/** The one-tile slide that moves `tile`. Throws the reason when there is none. */
export function moveOf(board: Board, tile: number): Slide {
  const slide = slideOf(board, tile);
  if (slide?.length === 1) return slide;
  throw new IllegalArgumentError(whyTileCannotMove(board, tile));
}

export function moveTile(board: Board, tile: number): Board {
  return applySlide(board, moveOf(board, tile));
}

export function moveTiles(board: Board, tiles: readonly number[]): Board {
  return tiles.reduce(moveTile, board);
}

/** The one-tile slides that move `tiles` in turn. */
export function slidesOf(start: Board, tiles: readonly number[]): Slide[] {
  let board = start;
  return tiles.map((tile) => {
    const slide = moveOf(board, tile);
    board = applySlide(board, slide);
    return slide;
  });
}

export function canSlide(board: Board, { direction, length }: Slide): boolean {
  const blank = getTileLocation(board, BLANK);
  const { x, y } = OFFSET[direction];
  return isOnBoard(board, { x: blank.x - x * length, y: blank.y - y * length });
}

/** The tiles that a slide moves, in the order in which they move. */
export function tilesOfSlide(board: Board, slide: Slide): number[] {
  const blank = board.tiles.indexOf(BLANK);
  return range(slide.length).map((i) => board.tiles[blank - (i + 1) * stride(board, slide)]);
}

export function applySlide(board: Board, slide: Slide): Board {
  if (!canSlide(board, slide)) {
    throw new IllegalArgumentError('That move would take the blank off the board.');
  }
  const tiles = [...board.tiles];
  const step = stride(board, slide);
  let blank = tiles.indexOf(BLANK);
  for (let moved = 0; moved < slide.length; moved++, blank -= step) {
    tiles[blank] = tiles[blank - step];
  }
  tiles[blank] = BLANK;
  return { width: board.width, height: board.height, tiles };
}

export function reversed({ direction, length }: Slide): Slide {
  return { direction: OPPOSITE[direction], length };
}

/** The tile in a cell given by a caller. Throws when the cell holds none. */
export function tileInCell(board: Board, x: unknown, y: unknown): number {
  const name = `(${quote(x)}, ${quote(y)})`;
  const isWhole = (value: unknown): value is number => Number.isInteger(value);
  if (!isWhole(x) || !isWhole(y)) {
    throw new IllegalArgumentError(`${name} is not a cell: x and y are whole numbers.`);
  }
  if (!isOnBoard(board, { x, y })) {
    throw new IllegalArgumentError(
      `${name} is off the board: x is 0 to ${board.width - 1}, and y is 0 to ${board.height - 1}.`,
    );
  }
  const tile = tileAt(board, { x, y });
  if (tile === BLANK) throw new IllegalArgumentError(`${name} is the blank, not a tile.`);
  return tile;
}

/** By how much a slide changes the index of each tile that it moves. */
function stride(board: Board, { direction }: Slide): number {
  return OFFSET[direction].y * board.width + OFFSET[direction].x;
}
