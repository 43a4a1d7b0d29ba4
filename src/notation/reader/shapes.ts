import {
  BLANK,
  type Board,
  MAX_SIDE,
  MIN_SIDE,
  createSize,
  type Size,
  cellOf,
} from '../../engine/board';
import { IllegalArgumentError } from '../../engine/errors';
import { counted } from '../../engine/words';
import { type Cells, boardOf, faultOf, isNumber, parseCells, withBlank } from './cells';
import { findEmptyField, findGap } from './gap';

/** Cells, with the text that shows how they are laid out. */
export interface WrittenCells extends Cells {
  readonly text: string;
}

export function boardFromRows(rows: readonly WrittenCells[]): Board {
  const grid = rows.map(parseCells);
  const size = createSize(widthOf(rows), grid.length);
  const cells = size.width * size.height;
  const y = grid.findIndex((row) => row.length !== size.width);
  const tiles = grid.flat();
  if (y < 0) return boardOrFault(size, tiles, rows);

  const full = rows.filter((row) => row.words.length === size.width).map((row) => row.text);
  const lacksOneCell = full.length === rows.length - 1 && tiles.length === cells - 1;
  const couldBeHeading = y === 0 && isNumber(rows[0].text);
  if (lacksOneCell && !couldBeHeading && !tiles.includes(BLANK)) {
    const x = findGap(rows[y].text, full);
    if (x !== undefined) {
      return boardOrFault(size, tiles.toSpliced(y * size.width + x, 0, BLANK), rows);
    }
  }
  const { line } = rows[y];
  const name = rows.every((row) => row.line === line) ? `Row ${y + 1}` : `Line ${line}`;
  const fault = faultOf(tiles, cells);
  throw new IllegalArgumentError(
    `${name} has ${spelled(grid[y].length, 'tile')}${fault ? `, and ${fault}` : ''}; ` +
      `a full row has ${spelled(size.width, 'tile')}.`,
  );
}

/** Points at the line of the first tile that is out of range or comes a second time. */
function boardOrFault(size: Size, tiles: readonly number[], rows: readonly Cells[]): Board {
  const fault = faultOf(tiles, tiles.length);
  if (!fault) return boardOf(size, tiles);
  const index = withBlank(tiles, tiles.length).findIndex(
    (tile, at, all) => tile >= all.length || all.indexOf(tile) < at,
  );
  const { line } = rows[cellOf(size, index).y];
  throw new IllegalArgumentError(
    line === rows[0].line ? `${fault}.` : `${fault} (see line ${line}).`,
  );
}

/** Small counts are words, so that they do not look like tiles. */
function spelled(count: number, noun: string): string {
  const word = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'].at(
    count,
  );
  return counted(count, noun).replace(/^\d+/, (digits) => word ?? digits);
}

/** A list without rows says nothing of its shape, so it has to be a square. */
export function boardFromList(list: WrittenCells): Board {
  const written = parseCells(list);
  const gap = written.includes(BLANK) ? undefined : findEmptyField(list.text);
  const hasGap = gap !== undefined && isSquare(written.length + 1);
  const tiles = hasGap ? written.toSpliced(gap, 0, BLANK) : written;
  const side = Math.round(Math.sqrt(tiles.length));
  if (isSquare(tiles.length)) return boardOf({ width: side, height: side }, tiles);

  const count = counted(tiles.length, 'tile');
  if (side < MIN_SIDE || side > MAX_SIDE) {
    throw new IllegalArgumentError(`It has ${count}, and a board has 4 to ${MAX_SIDE ** 2}.`);
  }
  if (
    Math.abs(tiles.length - side ** 2) === 1 &&
    (faultOf(tiles, tiles.length) || tiles.length < 4)
  ) {
    throw new IllegalArgumentError(
      `It has ${count}, not ${side ** 2}: ${faultOf(tiles, side ** 2)}.`,
    );
  }
  const problem = fitsRectangle(tiles.length) ? 'fit several shapes' : 'do not make a square';
  throw new IllegalArgumentError(
    `${count} ${problem}; write rows, on lines or with / between them.`,
  );
}

export function isSquare(count: number): boolean {
  return count >= MIN_SIDE ** 2 && Number.isInteger(Math.sqrt(count));
}

function fitsRectangle(count: number): boolean {
  for (let side = MIN_SIDE; side * side <= count; side++) {
    if (count % side === 0 && count / side <= MAX_SIDE) return true;
  }
  return false;
}

export function widthOf(rows: readonly Cells[]): number {
  return commonest(rows.map((row) => row.words.length));
}

/** Of values that are equally common, the greatest. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((a, b) => ((b[1] - a[1] || b[0] - a[0]) > 0 ? b : a))[0];
}
