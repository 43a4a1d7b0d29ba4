// The forms that fit on one line, and can be recognised without looking at any other line.

import { CLASSIC_SIZE } from '../../engine/board';
import { quote } from '../../engine/errors';
import { type Cells, type TextLine, cellsOf, countTiles, tileOf, wordsOf } from './cells';
import { type Guess, faultOf, guessFrom, isBoard, wholenessOf } from './guess';
import { boardsAmongWords } from './phrases';
import { rowsIn } from './rowMarks';
import { fromList, fromRows, fromSized } from './shapes';

const TATHAM_SEED = /(?:^|[\s#"'])(\d{1,2}(?:x\d{1,2})?(?:#|%23)\w+)/i;
const TATHAM_ID = /(?:^|[\s#"'`])(?:(\d{1,3})x(\d{1,3}): ?|(\d{1,3}):)(?=[^\s,]{0,9},)/i;
const HEX = /\b0x([\w']+)|\b([\da-f]{16})\b/gi;
const THREE_TRIPLES = /(?<![\w*./])([\w*]{3})[ /,|]?([\w*]{3})[ /,|]?([\w*]{3})(?![\w*/])/g;

/** Tries the one-line forms in turn, and returns the first result. */
export function readLine(line: TextLine): Guess[] | undefined {
  return tathamId(line) ?? hexDigits(line) ?? nineDigits(line) ?? phrases(line) ?? withMarks(line);
}

/** `4x3:10,4,7,…`, or the seed that Tatham's puzzles show beside it. */
export function tathamId(cells: Cells & Pick<TextLine, 'written'>): Guess[] | undefined {
  const { written, from, line } = cells;
  const seed = TATHAM_SEED.exec(written);
  if (seed) {
    const cause = `${quote(seed[1])} is a seed for Tatham's generator; use its game ID.`;
    return [guessFrom([cells], faultOf(cause))];
  }
  const id = TATHAM_ID.exec(written);
  if (!id || written.includes('/', id.index)) return undefined;
  const list = cellsOf(written.slice(id.index + id[0].length), from + id.index, line);
  const size = { width: Number(id[1] ?? id[3]), height: Number(id[2] ?? id[3]) };
  if (countTiles(list) < 3) return undefined;
  return [{ ...guessFrom([list], fromSized(size, list, 'tiles')), to: from + written.length }];
}

/** `0xfe169b4c0a73d852`. Source code holds other hex numbers too, such as masks and colours. */
function hexDigits(line: TextLine): Guess[] | undefined {
  return eachMatch(line, HEX, (match) => {
    const isAlone = line.text.trim() === match[0];
    const digits = [...(match[1] ?? match[2]).replace(/(?:_?u64|u?l{0,2}|n)$|[_']/gi, '')];
    if (!isAlone && new Set(digits).size < (match[1] ? 12 : 16)) return undefined;
    const words = digits.map((digit) => (/[a-f]/i.test(digit) ? `${parseInt(digit, 16)}` : digit));
    return fromSized(CLASSIC_SIZE, cellsOf(words.join(' '), 0, line.line), 'hex digits');
  });
}

/** `724506831`, perhaps in threes. */
function nineDigits(line: TextLine): Guess[] | undefined {
  return eachMatch(line, THREE_TRIPLES, (match) => {
    if (/[^\d_x* /,|].*[^\d_x* /,|]/i.test(match[0])) return undefined;
    const isAlone = line.text.includes(match[0]) && wordsOf(match[0]).length === line.words.length;
    const words = [...(match[1] + match[2] + match[3])];
    const digits = { text: '', from: 0, line: line.line, words, tiles: words.map(tileOf) };
    const outcome = fromList(digits);
    // Among other words, three numbers are more likely a part of a wide row.
    if (!isAlone) return isBoard(outcome) && !/[ ,|]/.test(match[0]) ? outcome : undefined;
    return isBoard(outcome) || new Set(words).size >= 8 ? outcome : undefined;
  });
}

function eachMatch(
  { written, from, line }: TextLine,
  pattern: RegExp,
  read: (match: RegExpExecArray) => Guess['outcome'] | undefined,
): Guess[] | undefined {
  let guesses: Guess[] | undefined;
  for (let match; (match = pattern.exec(written));) {
    const outcome = read(match);
    const start = from + match.index;
    if (outcome) (guesses ??= []).push({ outcome, from: start, to: start + match[0].length, line });
  }
  return guesses;
}

/** Boards among words, unless the line reads better as one row, or as rows with marks between. */
function phrases(line: TextLine): Guess[] | undefined {
  const guesses = boardsAmongWords(line);
  const rows = guesses && withMarks(line)?.[0];
  if (!rows) return line.sure && guesses?.length === 1 && guesses[0].layout ? undefined : guesses;
  return guesses.some((guess) => wholenessOf(guess) >= wholenessOf(rows)) ? guesses : undefined;
}

/** `1 2 3/4 5 6/7 0 8`, and the like with other marks between the rows. */
function withMarks(line: TextLine): Guess[] | undefined {
  const rows = rowsIn(line);
  if (!rows) return undefined;
  const outcome = fromRows(rows);
  // A line of only numbers and slashes is meant as a board, however broken it is.
  const isMeant = !isBoard(outcome) && /^[\d\s]*\/[\d\s/]*$/.test(line.written);
  return [guessFrom([line], isMeant ? faultOf(outcome.describe) : outcome)];
}
