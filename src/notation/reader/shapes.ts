import {
  BLANK,
  type Board,
  MAX_SIDE,
  MIN_SIDE,
  type Size,
  describeTileFaults,
  isSide,
  tryBoard,
} from '../../engine/board';
import { quote } from '../../engine/errors';
import { counted } from '../../engine/words';
import { type Cells, NO_TILE } from './cells';
import { findEmptyField, findGap } from './gap';
import { type Outcome, faultOf } from './guess';

export function fromRows(rows: readonly Cells[]): Outcome {
  // The middle length is that of most rows, whichever have lost or gained a cell.
  const lengths = rows.map((row) => row.words.length).sort((a, b) => a - b);
  const size = { width: lengths[Math.floor(rows.length / 2)], height: rows.length };
  const written = tilesOf(rows);
  const y = rows.findIndex((row) => row.words.length !== size.width);
  const x = y < 0 || written.includes(BLANK) ? undefined : gapIn(rows, y, size.width);
  const tiles = x === undefined ? written : written.toSpliced(y * size.width + x, 0, BLANK);
  const ragged = x === undefined ? y : -1;
  const board = ragged < 0 ? boardOf(size, withMarkAsBlank(tiles, rows)) : undefined;
  if (board) return board;
  // The intended size is unknown: a square may have lost a row, or a row gained a cell.
  const sizes = [size.width * size.height, size.width ** 2, (size.width - 1) * size.height];
  const wholeness = (): number => Math.max(...sizes.map((cells) => shareOf(tiles, cells)));
  const describe = (): string => describeSize(size) ?? describeRows(rows, size, tiles, ragged);
  return faultOf(() => describeWords(rows) ?? describe(), wholeness);
}

/** A list says nothing of its shape, so unless its size is known it has to be a square. */
export function fromList(list: Cells, known?: Size): Outcome {
  const lacksBlank = isSquare(list.tiles.length + 1) && !list.tiles.includes(BLANK);
  const gap = lacksBlank ? findEmptyField(list) : undefined;
  const tiles = gap === undefined ? list.tiles : list.tiles.toSpliced(gap, 0, BLANK);
  const side = Math.round(Math.sqrt(tiles.length));
  const size = known ?? { width: side, height: side };
  const board = boardOf(size, side > 2 ? withMarkAsBlank(tiles, [list]) : tiles);
  if (board) return board;
  const cells = size.width * size.height;
  const describe = (): string =>
    known ? (describeSize(known) ?? describeCount(tiles, cells)) : describeList(tiles, side);
  const wholeness = (): number => shareOf(tiles, known ? cells : Math.max(9, cells));
  return faultOf(() => describeWords([list]) ?? describe(), wholeness);
}

/** Whether other rows hold the tiles after a board's own, so that a typo has cut a larger short. */
export function isPartOfLarger(board: Board, own: readonly Cells[], others: Cells[]): boolean {
  const { width, height, tiles } = board;
  const written = new Set(tilesOf(own));
  const isFurther = (tile: number): boolean =>
    tile !== NO_TILE && !written.has(tile) && tile <= tiles.length + width + 1;
  const further = new Set(tilesOf(others).filter(isFurther));
  const hasBlank = written.has(BLANK) || written.size < tiles.length;
  return further.size >= (width === height && hasBlank ? width - 1 : 1);
}

/** This runs for every group of rows in a text, and `flatMap` is several times slower. */
function tilesOf(rows: readonly Cells[]): number[] {
  return ([] as number[]).concat(...rows.map((row) => row.tiles));
}

export function isSquare(count: number): boolean {
  return count >= MIN_SIDE ** 2 && Number.isInteger(Math.sqrt(count));
}

export function boardOf(size: Size, tiles: readonly number[]): Board | undefined {
  return tryBoard(size, withBlank(tiles, size.width * size.height));
}

/** Takes a lone letter or mark for the blank. The caller checks that this makes a valid board. */
function withMarkAsBlank(tiles: readonly number[], rows: readonly Cells[]): readonly number[] {
  const row = rows.find((each) => each.tiles.includes(NO_TILE));
  const isMark = row && /^\D$/u.test(row.words[row.tiles.indexOf(NO_TILE)]);
  return isMark ? tiles.with(tiles.indexOf(NO_TILE), BLANK) : tiles;
}

/** The share of a board's tiles that are there. Surplus cells and stray words count against it. */
function shareOf(tiles: readonly number[], cells: number): number {
  if (tiles.length < 3 || tiles.length > 2 * MAX_SIDE ** 2) return 0;
  const found = new Set(withBlank(tiles, cells).filter((tile) => tile >= 0 && tile < cells));
  const words = tiles.filter((tile) => tile === NO_TILE).length;
  return (found.size - Math.max(0, words - 1)) / Math.max(4, cells, tiles.length);
}

/** Where no blank is written, the highest number stands for it: 16 on a 4×4 board. */
function withBlank(tiles: readonly number[], cells: number): readonly number[] {
  return tiles.includes(BLANK) ? tiles : tiles.map((tile) => (tile === cells ? BLANK : tile));
}

function gapIn(rows: readonly Cells[], y: number, width: number): number | undefined {
  const full = rows.filter((row) => row.words.length === width);
  const lacksOneCell = full.length === rows.length - 1 && rows[y].words.length === width - 1;
  const couldBeHeader = y === 0 && /^\d+$/.test(rows[0].text);
  return lacksOneCell && !couldBeHeader ? findGap(rows[y], full) : undefined;
}

function describeTiles(tiles: readonly number[], cells: number): string | undefined {
  const fault = describeTileFaults(withBlank(tiles, cells), cells);
  const hasEach = new Set(tiles.filter((tile) => tile < cells - 1)).size === cells - 1;
  const blanks = tiles.filter((tile) => tile === BLANK).length;
  if (!hasEach || blanks !== tiles.length - cells + 2) return fault;
  return `${fault} (if the tiles are numbered 0 to ${cells - 2}, write 1 to ${cells - 1}, and 0 for the blank)`;
}

function describeSize({ width, height }: Size): string | undefined {
  if (isSide(width) && isSide(height)) return undefined;
  return `A board is ${MIN_SIDE} to ${MAX_SIDE} cells a side, not ${width}x${height}.`;
}

function describeWords(rows: readonly Cells[]): string | undefined {
  const row = rows.find(({ tiles }) => tiles.includes(NO_TILE));
  const word = row?.words[row.tiles.indexOf(NO_TILE)];
  return row && `${quote(word)} on line ${row.line} is not a tile.`;
}

function describeRows(rows: readonly Cells[], size: Size, tiles: number[], ragged: number): string {
  const cells = size.width * size.height;
  if (ragged < 0) return describeCount(tiles, cells);
  const { line, words } = rows[ragged];
  // A row that merely ends early is no sign of tiles numbered from 0, but a gap inside it is.
  const hasGap = (gapIn(rows, ragged, size.width) ?? words.length) < words.length;
  const fault = (hasGap ? describeTiles : describeTileFaults)(withBlank(tiles, cells), cells);
  const name = rows.every((row) => row.line === line) ? `Row ${ragged + 1}` : `Line ${line}`;
  return (
    `${name} has ${spelledTiles(words.length)}${fault ? `, and ${fault}` : ''}; ` +
    `a full row has ${spelledTiles(size.width)}.`
  );
}

function describeCount(tiles: readonly number[], cells: number): string {
  const count = tiles.length === cells ? '' : `It has ${tiles.length} tiles, not ${cells}: `;
  return `${count}${describeTiles(tiles, cells)}.`;
}

function describeList(tiles: readonly number[], side: number): string {
  const count = counted(tiles.length, 'tile');
  const extra = tiles.length - side ** 2;
  if (!isSide(side)) return `It has ${count}, and a board has 4 to ${MAX_SIDE ** 2}.`;
  if (extra === 1 && tiles[0] === tiles.at(-1) && !describeTiles(tiles.slice(1), side ** 2)) {
    return `It has ${count}, and it is ambiguous whether the first or the last is no tile; remove that one.`;
  }
  const isFaulty = tiles.length < 4 || describeTiles(tiles, tiles.length);
  if (Math.abs(extra) <= 1 && isFaulty) return describeCount(tiles, side ** 2);
  const fits = tiles.some((_, width) => isSide(width) && isSide(tiles.length / width));
  const square = extra === -1 ? ` For ${side}x${side}, ${describeTiles(tiles, side ** 2)}.` : '';
  const problem = fits ? 'fit several shapes' : 'do not make a square';
  return `${count} ${problem}; write rows, on lines or with / between them.${square}`;
}

/** Small counts are words, so that they do not look like tiles. */
function spelledTiles(count: number): string {
  const word = 'no one two three four five six seven eight nine'.split(' ').at(count);
  return counted(count, 'tile').replace(/^\d+/, (digits) => word ?? digits);
}
