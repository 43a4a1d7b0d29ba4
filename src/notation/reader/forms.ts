// Reads some rows as one board, sound or broken.

import { BLANK, CLASSIC_SIZE } from '../../engine/board';
import { type Cells, cellsOf, countTiles } from './cells';
import { type Guess, type Outcome, asMeant, guessFrom, isBoard } from './guess';
import { rolesIn } from './labels';
import { Apart, type Row, type Rows } from './row';
import { fromList, fromRows, isSquare } from './shapes';

/** The first mark that fits is used, so the rows of `1,2;3,0` end at the semicolon. */
const ROW_MARKS = ['/', ';', '|', ','];
const COLUMN_END = / *[,;|\t] *| +/;
const TATHAM_SIZE = /(?<!\w)(\d{1,3})x(\d{1,3}):$/i;

/** Rows on lines or in inner lists, or a tile on each line. */
export function readRows(written: readonly Row[], around: Rows): Guess {
  if (written.length === 1) return readLine(written[0], around(-1), around(1));
  if (written.length > 2 && written.every((row) => row.whole.words.length === 1)) {
    const words = written.map((row) => row.words[0]);
    const isPacked = words.length === 3 && words.every((word) => word.length === 3);
    const list = cellsOf('', 0, written[0].line, isPacked ? [...words.join('')] : words);
    const isCount = written[1].apart === Apart.byWords && isRising(list);
    return guessFrom(written, fromList(list), isPacked ? undefined : 'flat', isCount);
  }
  // Words beside a short row are its blank or a typo, unless every row has a name.
  const isNamed = written.every((row) => row.whole !== row);
  const width = Math.max(...written.map((row) => row.words.length));
  const rows = written.map((row) => (row.words.length < width && !isNamed ? row.whole : row));
  // A label keeps its width, so that the columns line up.
  const { lead, text, from } = written[0];
  const indent = lead.endsWith(':') ? lead.length - lead.lastIndexOf('\n') - 1 : 0;
  if (indent > 0 && rows[0] === written[0]) {
    rows[0] = { ...rows[0], text: ' '.repeat(indent) + text, from: from - indent };
  }
  const outcome = fromRows(rows);
  if (written.some((row) => row.kind !== 'list')) return guessFrom(rows, outcome);
  // Rising lists in separate statements, such as `top = [0, 1, 2]`, are lists of cells.
  const isIndexLists = written[1].apart === Apart.byWords && rows.every(isRising);
  // Nor are two pairs of coordinates a broken board, or the middle of a long table.
  const isTable = width * rows.length <= 4 || /^[\])}],\s*[[({]$/.test(lead);
  return guessFrom(rows, outcome, 'nested', isIndexLists || (isTable && !isBoard(outcome)));
}

/** A whole board in one row. Its neighbours show whether a list starts with an index. */
function readLine(row: Row, above?: Row, below?: Row): Guess {
  const { length } = row.words;
  const hexSize = length > 9 ? CLASSIC_SIZE : undefined;
  if (row.kind === 'digits') return guessFrom([row], fromList(row, hexSize));
  // A lone word at its edge is the blank or a typo if a cell is lacking, and otherwise a name.
  const hasBlank = row.tiles.includes(BLANK);
  const lacksCell = isSquare(length + 1) || !(hasBlank || isSquare(length));
  const cells = lacksCell && row.whole.words.length === length + 1 ? row.whole : row;
  const marked = markedRows(cells);
  if (marked) {
    // A line of only numbers and slashes is meant as a board, however broken it is.
    const isMeant = row.isBare && /^[\d\s/]*$/.test(row.text);
    return guessFrom([cells], isMeant ? asMeant(fromRows(marked)) : fromRows(marked));
  }
  const id = row.text.includes(',') ? TATHAM_SIZE.exec(row.lead.slice(-9)) : null;
  const size = id && { width: Number(id[1]), height: Number(id[2]) };
  if (size) return guessFrom([cells], fromList(cells, size));

  // Among words, five numbers are more often the start of a broken list than an indexed 2×2.
  const mayHaveIndex = row.kind === 'line' && (row.isBare || length > 5);
  const isIndexed = mayHaveIndex && startsWithIndex(cells, above, below);
  const outcome = fromList(isIndexed ? withoutFirst(cells) : cells);
  const guess = guessFrom([cells], outcome, isIndexed && row.isBare ? 'indexed' : 'flat');
  if (below && isHeadings(row, below)) return Object.assign(guess, { isHeadings: true });
  const isSmall = length === 4 && isBoard(outcome);
  const isInText = /[^\n:"']/.test(row.lead.slice(-1)) || cells !== row.whole;
  if (!isInText || (isBoard(outcome) && !isSmall)) return guess;
  // Code and prose are full of counts such as `0, 1, 2, 3`, and of short lists without a blank.
  const minor = isRising(row) || (isSmall && !hasBlank);
  return Object.assign(guess, { minor, doubtful: isSmall && row.kind === 'list' });
}

/** A table's headings may count its columns, as in `id,0,1,2`. Its rows then have more numbers. */
function isHeadings(row: Row, below: Row): boolean {
  if (below.words.length <= row.words.length || !isRising(row)) return false;
  const [names, cells] = [row, below].map(({ stretch }) => stretch.split(COLUMN_END));
  return names.length === cells.length && rolesIn(names[0]).length === 0;
}

/** Rows with marks between them, as in `1 2/3 0`, or else a flat list. */
export function fromLine(cells: Cells): Outcome {
  const rows = markedRows(cells);
  return rows ? fromRows(rows) : fromList(cells);
}

/** Whether a row is written as a whole board, so that no other can be part of it. */
export function isOneLine(row: Row): boolean {
  const hasSlashes = row.words.length > 3 && row.text.includes('/');
  return row.kind === 'digits' || hasSlashes || markedRows(row) !== undefined;
}

function markedRows({ text, from, line }: Cells): Cells[] | undefined {
  for (const mark of /[/;|,]/.test(text) ? ROW_MARKS : []) {
    // Any mark but a slash separates rows only if something else separates the cells.
    const twoCells = mark === ',' ? /[^\s,]\s+[^\s,]/ : /[^\s,;|][\s,]+[^\s,;|]/;
    if (!text.includes(mark) || (mark !== '/' && !twoCells.test(text))) continue;
    const parts = text.split(mark).map((part) => cellsOf(part, from, line));
    const rows = parts.filter((row) => row.words.length > 0);
    const longRows = rows.filter((row) => countTiles(row) > 1).length;
    // Half the rows with several cells rule out a date.
    if (rows.length > 1 && longRows * 2 >= rows.length + Number(mark !== '/')) return rows;
  }
  return undefined;
}

/** An index looks like a tile, so where the list itself leaves a doubt, those beside it decide. */
function startsWithIndex(list: Cells, above?: Cells, below?: Cells): boolean {
  const isOneOver = isSquare(list.words.length - 1);
  const shows = (other: Cells | undefined, step: number): boolean =>
    other?.words.length === list.words.length + Number(!isOneOver) &&
    (isOneOver || other.tiles[0] === list.tiles[0] + step) &&
    hasIndex(other);
  return hasIndex(list) || shows(above, -1) || shows(below, 1);
}

/** Whether a list is a board without its first number, and not without its last. */
function hasIndex(list: Cells): boolean {
  const isOneOver = isSquare(list.tiles.length - 1) && list.tiles[0] !== list.tiles.at(-1);
  return isOneOver && isBoard(fromList(withoutFirst(list)));
}

function withoutFirst({ text, from, line, words }: Cells): Cells {
  const rest = text.slice(text.indexOf(words[0]) + words[0].length).replace(/^"?[,;\t]/, '');
  return cellsOf(rest, from, line, words.slice(1));
}

function isRising({ tiles }: Cells): boolean {
  return tiles.every((tile, x) => x === 0 || tile > tiles[x - 1]);
}
