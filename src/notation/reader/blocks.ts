import { IllegalArgumentError } from '../../engine/errors';
import { counted } from '../../engine/words';
import { isTile, tilesIn } from './cells';
import { stackOf, withMistypedRows } from './groups';
import { type Reading, attempt } from './reading';
import type { Row } from './rows';
import { boardFromList, boardFromRows, commonest, isSquare, widthOf } from './shapes';

/** Reads rows that stand together: one board, a stack of boards, or a board on each line. */
export function readBlock(block: Row[]): Iterable<Reading> {
  if (block[0].whole) return [block[0].whole];
  if (block.length > 2 && block.every((row) => row.words.length === 1)) return [readColumn(block)];
  const stack = stackOf(block).map(withMistypedRows);
  if (stack.length === 1 && stack[0].length > 1) return [readRows(stack[0])];
  const height = commonest(stack.map((rows) => rows.length));
  if (height === 1) return readLines(stack);
  // A row that is written twice looks like the start of a board, and must not end a smaller one.
  const isRegular = stack.filter((rows) => rows.length === height).length > 1;
  if (!isRegular && !stack.some(isSquareBoard)) return [readRows(block)];
  return readStack(stack, isRegular ? height : undefined);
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

function* readStack(stack: readonly Row[][], height?: number): Generator<Reading> {
  const width = widthOf(stack.flat());
  for (const rows of stack) {
    if (rows.length === 1 && rows[0].words.length > width * 2) yield* readLines([rows]);
    else yield isSquareBoard(rows) || rows.length === height ? readRows(rows) : refuseHeight(rows);
  }
}

/** An index can pass for a tile, so the lines around say whether there is one. */
function* readLines(stack: readonly Row[][]): Generator<Reading> {
  const count = (extra: number): number =>
    stack.filter(([row]) => isSquare(row.words.length - extra)).length;
  const [plain, withIndex] = [count(0), count(1)];
  for (const rows of stack) {
    const [row] = rows;
    const hasExtraWord = isSquare(row.words.length - 1);
    if (rows.length > 1) {
      yield isSquareBoard(rows) ? readRows(rows) : refuseHeight(rows);
    } else if (hasExtraWord && startsWithName(row)) {
      yield readList(withoutFirstWord(row), false);
    } else {
      const mayBeIndexed = row.source !== 'list' && /^\d+$/.test(row.words[0]);
      const indexed = mayBeIndexed && (hasExtraWord ? withIndex >= plain : withIndex > plain);
      yield readList(indexed ? withoutFirstWord(row) : row, indexed);
    }
  }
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
  return rows.length > 1 && rows.length === widthOf(rows);
}

function startsWithName({ words }: Row): boolean {
  return /^\p{L}/u.test(words[0]) && !isTile(words[0]);
}

function withoutFirstWord(row: Row): Row {
  const end = row.text.indexOf(row.words[0]) + row.words[0].length;
  return { ...row, words: row.words.slice(1), text: row.text.slice(end).replace(/^"?[,;\t]/, '') };
}
