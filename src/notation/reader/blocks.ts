import { IllegalArgumentError } from '../../engine/errors';
import { counted } from '../../engine/words';
import { isTile, tilesIn } from './cells';
import { stackOf, withMistypedRows } from './groups';
import { type Reading, attempt } from './reading';
import type { Row } from './rows';
import { boardFromList, boardFromRows, commonest, isSquare } from './shapes';

/** Reads rows that stand together: one board, a stack of boards, or a board on each line. */
export function readBlock(block: Row[]): Reading[] {
  if (block[0].whole) return [block[0].whole];
  if (block.length > 2 && block.every((row) => row.words.length === 1)) return [readColumn(block)];
  const stack = stackOf(block).map(withMistypedRows);
  const height = commonest(stack.map((rows) => rows.length));
  if (height === 1) return readLines(stack);

  // A row that is written twice looks like the start of a board, and must not end a smaller one.
  const regular = stack.filter((rows) => rows.length === height).length;
  if (stack.length > 1 && regular < 2 && !stack.some(isSquareBoard)) return [readRows(block)];
  const fits = (rows: Row[]): boolean =>
    isSquareBoard(rows) || (rows.length === height && (regular > 1 || stack.length === 1));
  const width = commonest(block.map((row) => row.words.length));
  return stack.flatMap((rows) => {
    if (rows.length === 1 && rows[0].words.length > width * 2) return readLines([rows]);
    return fits(rows) ? readRows(rows) : refuseHeight(rows);
  });
}

/** Source code and prose hold other lists of numbers, such as `(0, 1), (1, 0), (0, -1)`. */
export function isUnlikeBoard(block: readonly Row[]): boolean {
  if (block[0].whole) return false;
  if (block.every((row) => row.source === 'line' && row.words.every(isTile))) return false;
  const cells = block.reduce((sum, row) => sum + row.words.length, 0);
  const tiles = [...tilesIn(block)].filter((tile) => tile <= cells).length;
  return tiles < 3 || (cells < 9 && tiles * 2 <= cells);
}

function readRows(rows: readonly Row[]): Reading {
  const nested = rows.every((row) => row.source === 'list');
  const cells = rows.every(startsWithName) ? rows.map(withoutFirstWord) : rows;
  return attempt(rows[0].line, () => boardFromRows(cells), { nested });
}

function refuseHeight(rows: readonly Row[]): Reading {
  return attempt(rows[0].line, () => {
    if (rows.length > 1) boardFromRows(rows); // Names the tiles at fault, if any are.
    const height = counted(rows.length, 'row');
    throw new IllegalArgumentError(`It has ${height}, unlike the boards next to it.`);
  });
}

/** An index can pass for a tile, so the lines around say whether there is one. */
function readLines(stack: readonly Row[][]): Reading[] {
  const count = (extra: number): number =>
    stack.filter(([row]) => isSquare(row.words.length - extra)).length;
  const [plain, withIndex] = [count(0), count(1)];
  return stack.map((rows) => {
    if (rows.length > 1) return isSquareBoard(rows) ? readRows(rows) : refuseHeight(rows);
    const [row] = rows;
    const hasExtraWord = isSquare(row.words.length - 1);
    if (hasExtraWord && startsWithName(row)) return readList(withoutFirstWord(row), false);
    const mayBeIndexed = row.source !== 'list' && /^\d+$/.test(row.words[0]);
    const indexed = mayBeIndexed && (hasExtraWord ? withIndex >= plain : withIndex > plain);
    return readList(indexed ? withoutFirstWord(row) : row, indexed);
  });
}

/** A tile on each line, perhaps after the size; or three rows of three digits. */
function readColumn(block: readonly Row[]): Reading {
  const column = block.map((row) => row.words[0]);
  const isPacked = column.length === 3 && column.every((word) => word.length === 3);
  const words = isPacked ? [...column.join('')] : column;
  const hasSize = Number(words[0]) ** 2 === words.length - 1;
  return readList({ ...block[0], words: words.slice(hasSize ? 1 : 0) }, false);
}

function readList(row: Row, indexed: boolean): Reading {
  return attempt(row.line, () => boardFromList(row), { indexed });
}

function isSquareBoard(rows: readonly Row[]): boolean {
  return rows.length > 1 && rows.length === commonest(rows.map((row) => row.words.length));
}

function startsWithName({ words }: Row): boolean {
  return /^\p{L}/u.test(words[0]) && !isTile(words[0]);
}

function withoutFirstWord(row: Row): Row {
  const end = row.text.indexOf(row.words[0]) + row.words[0].length;
  return { ...row, words: row.words.slice(1), text: row.text.slice(end).replace(/^"?[,;\t]/, '') };
}
