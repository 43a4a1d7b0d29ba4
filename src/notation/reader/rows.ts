// Cuts a text into rows. All forms of a board are read from these, and from nothing else.

import { BLANK } from '../../engine/board';
import { type LineAt, blanked } from '../text';
import { ARROW, type Cells, NO_TILE, cellsOf, countTiles, placesOf } from './cells';
import { fromLine } from './forms';
import { isBoard } from './guess';
import { Apart, type Row, type Spend } from './row';
import { isPartOfLarger } from './shapes';

/** A character of a row, or one cell in its own quotes, such as `'4'`. */
const PART = String.raw`[^\n[\](){}"'\x60:=\\]|["'](?:-?[^\s"',;/|:=[\](){}-]{0,9}| +)["']`;
/** A list with commas may be wrapped. Otherwise a line's end, a bracket or a quote ends a row. */
const STRETCH = new RegExp(
  String.raw`(?<=[[({])(?=\s*[^\s,]{1,12},)(?:${PART}|\n){1,9999}(?=[\])}])|(?:${PART}){1,9999}|\\(?:n|[a-z]*)`,
  'g',
);
/** `3.`, `b)` or `(iv)` before a board, or the id in a CSV line such as `3,1 2/3 0`. */
const NUMBERING =
  /^ {0,8}\(?(?:\d{1,6}|[a-z]|[ivx]{2,4})[.)][ \t]+(?=[\d_x*]+[ \t,])|^\d{1,6}[,;](?=\d+ [^,;/\n]+\/[^,;\n]*$)/gim;
/** A bullet before a board with a blank of its own, an array's index, bold, a sentence's end. */
const DECORATION =
  /^ {0,8}[-*•](?= .{0,999}\b[0_]\b)|(?<=\w)(?:\[\w{0,3}\])+|\*\*(?=\d)|(?<=\d)(?:\*\*|[!?]|\.{3})/gim;
/** The slash in a spreadsheet's `#N/A` or `#DIV/0!` ends no row, so a lookalike takes its place. */
const ERROR_SLASH = /\/(?<=(?:\bn|#div)\/)(?=a\b|0)/gi;
/** Each cell in its own brackets, as in `[4][ ][6]`. */
const BOXED = /(?:[[(] {0,3}[\w*.-]{0,3} {0,3}[\])] ?){2,20}/g;
/** A 4×4 in hex, with or without `0x`, or a 3×3 as one word. */
const PACKED =
  /\b0x([\da-f_']{14,22})(?:_?u64|u?l{0,2}|n)\b|\b([\da-f]{16})\b|(?<![\w*.])[\w*]{9}(?![\w*])/gi;
/** `4-1-3` or `4 - 1 - 3`. In `4 - 6` the dash is the blank. */
const DASHED =
  /^\s*(?:[\w*.?]+(?:-[\w*.?]+|(?: - [\w*.?]+){2,})|[\w*.?]*(?:-(?:[\w*.?]+| |$)){2,})\s*$/;
const JOINING_DASH = /(?<=[\d_*])-(?=[\d_x*])/g;
/** `moveTile(1, 0);` is a statement, and `if gap in [0, 1, 2]` a test. Neither is a row. */
const CODE = /(?<=\w\()[^)]{0,9}\)\s*[;a-z]|(?<=\bin ?[[({])[^\])}]{0,22}[\])}]/iy;
const ROW_END = /[\n\\[\](){}"']/;
/** Two brackets that close, or two that open. */
const LITERAL_EDGE = /[\])}][\s,]*[\])}]|[[({]\s*[[({]/;

/**
 * In these patterns of words, `t` is a tile, `b` the blank, `m` one letter or mark, and `w` any other
 * word. A letter among tiles may be the blank or a typo, unless each side has a blank of its own.
 */
const RUN = /t*b[tb]*(?=mt*b)|[tb]+(?:m[tb]+)?/g;
const CORE = /[tb](?:.*[tb])?/g;

/** The text without list marks and the like. An arrow becomes colons, which end a row. */
export function withoutDecoration(text: string): string {
  return text
    .replace(NUMBERING, blanked)
    .replace(DECORATION, blanked)
    .replace(ERROR_SLASH, '⁄')
    .replace(BOXED, (cells) => cells.replace(/[[\]()]/g, '|'))
    .replace(ARROW, (arrow) => ':'.repeat(arrow.length));
}

export function* rowsOf(text: string, start: number, lineAt: LineAt, spend: Spend): Iterator<Row> {
  let since = start;
  let spent = start;
  STRETCH.lastIndex = start;
  for (const { 0: stretch, index } of text.matchAll(STRETCH)) {
    const end = index + stretch.length;
    const hasDigit = /\d/.test(stretch);
    // A row without a digit may be the blank of a narrow board, whose other rows are near.
    const isShort = stretch.length < 30 && /[^\s,]/.test(stretch);
    if (!hasDigit && !(isShort && /\d/.test(text.slice(Math.max(0, index - 9), end + 9)))) continue;
    const edges = (text[index - 1] ?? '\n') + (text[end] ?? '\n');
    const isList = /[[({"'`][\])}"'`]/.test(edges);
    CODE.lastIndex = index;
    if (isList && CODE.test(text)) continue;
    const cells = cellsOf(withoutDashes(stretch), index, lineAt(index));
    if (hasDigit) spend(end - spent, isList ? 2 : Math.min(cells.words.length, 6), (spent = end));

    const digits = digitsIn(cells);
    const runs = digits ?? (mayHoldRow(cells, edges) ? runsIn(cells) : []);
    for (const run of runs) {
      const isWhole = !digits && runs.length === 1 && cells.words.length - run.words.length < 3;
      const whole = isWhole ? cells : run;
      const lead = text.slice(since, whole.from);
      const kind: Row['kind'] = digits ? 'digits' : isList && isWhole ? 'list' : 'line';
      const isBare = edges === '\n\n' && run === cells;
      yield Object.assign(run, { whole, stretch, kind, isBare, lead, apart: apartBy(lead) });
      since = whole.from + whole.text.length;
    }
  }
}

function withoutDashes(text: string): string {
  if (!text.includes('-')) return text;
  return DASHED.test(text) ? text.replaceAll('-', ',') : text.replace(JOINING_DASH, ' ');
}

/** `724506831`, perhaps in threes, or `0xfe169b4c0a73d852`, with each digit as a word. */
function digitsIn({ text, from, line, words }: Cells): Cells[] | undefined {
  const isInThrees = words.length === 3 && words.every((word) => word.length === 3);
  if (!isInThrees && words.every((word) => word.length < 9)) return undefined;
  const found = isInThrees
    ? [cellsOf(text, from, line, [...words.join('')])]
    : Array.from(text.matchAll(PACKED), ({ 0: written, 1: prefixed, 2: hex = prefixed, index }) => {
        const digits = hex?.match(/[\da-f]/gi)?.map((digit) => `${parseInt(digit, 16)}`);
        return cellsOf(written, from + index, line, digits ?? [...written]);
      });
  // Long numbers with digits that repeat are statistics, masks or colours.
  const boards = found.filter(({ tiles }) => new Set(tiles).size > tiles.length * 0.8);
  return boards.length > 0 ? boards : undefined;
}

/** One cell is a row only on its own line or in its own list, and not after a label. */
function mayHoldRow(cells: Cells, edges: string): boolean {
  const { text, words } = cells;
  const count = countTiles(cells);
  const hasDigit = /\d/.test(text);
  if (count > 1 && hasDigit) return true;
  // A row of a narrow board may hold nothing but the blank, and perhaps a typo.
  const isShort = hasDigit
    ? words.length <= 3
    : (count === 1 && words.length <= 2) || text === words[0]?.[0];
  const isEnclosed = /[\n[({n][\n\])}\\]/.test(edges) && (words.length === 1 || text.includes(','));
  return isShort && (edges === '\n\n' || (isEnclosed && (hasDigit || count > 0)));
}

/** The tiles of a stretch. A few words among them may be typos, and more words part them. */
function runsIn(cells: Cells): Cells[] {
  const words = cells.words.length - countTiles(cells);
  if (words === 0 || cells.words.length === 1) return [cells];
  const runs = cells.words.length > 2 ? cut(cells, RUN) : [];
  const isParted = isFirstBoardWhole(runs) ?? words > 2;
  return isParted ? runs.filter((run) => run.words.length > 1) : cut(cells, CORE);
}

/** Whether the first board among several runs is no part of a larger. Without a board it is open. */
function isFirstBoardWhole(runs: Cells[]): boolean | undefined {
  for (const run of runs) {
    const outcome = runs.length > 1 && run.words.length > 3 && fromLine(run);
    if (outcome && isBoard(outcome)) return !isPartOfLarger(outcome, [run], runs);
  }
  return undefined;
}

/** The parts that match a pattern of words. */
function cut(cells: Cells, pattern: RegExp): Cells[] {
  const { text, from, line, words, tiles } = cells;
  const kinds = words.map((word, x) => {
    if (tiles[x] === NO_TILE) return word.length > 1 ? 'w' : 'm';
    return tiles[x] === BLANK ? 'b' : 't';
  });
  const [places, shape] = [placesOf(cells), kinds.join('')];
  const parts: Cells[] = [];
  for (let match; (match = pattern.exec(shape));) {
    const begin = places[match.index - 1]?.end ?? 0;
    const part = text.slice(begin, places[pattern.lastIndex]?.begin);
    parts.push(part === text ? cells : cellsOf(part, from + begin, line));
  }
  return parts;
}

function apartBy(lead: string): number {
  if (/^[^:]$/.test(lead)) return Apart.notAtAll;
  if (!ROW_END.test(lead)) return Apart.wholly;
  if (LITERAL_EDGE.test(lead)) return Apart.byLiteral;
  // Commands such as LaTeX's `\hline` are no words.
  if (/[\p{L}:]/u.test(lead.replace(/\\[a-z]+/g, ''))) return Apart.byWords;
  return /\n[ \t,;]*\n/.test(lead) ? Apart.byEmptyLine : Apart.notAtAll;
}
