// The forms that show on one line what they are, so that no other line has a say.

import { BLANK, CLASSIC_SIZE } from '../../engine/board';
import { quote } from '../../engine/errors';
import { blanked } from '../text';
import {
  type Cells,
  NO_TILE,
  cellsOf,
  countTiles,
  hasNumber,
  isLikeBoard,
  tileOf,
  tilesIn,
  withoutFirstWord,
  wordsOf,
} from './cells';
import { type Guess, guessFrom, isBoard } from './guess';
import { fromList, fromRows, fromSized } from './shapes';

export interface Line extends Cells {
  /** With its label and remarks, which `text` has spaces for. */
  readonly written: string;
  /** Mostly tiles. Otherwise it may be a title, or a row with a typo. */
  readonly sure: boolean;
}

type LineForm = (line: Line) => Guess[] | undefined;

/** The first that answers has the line. */
const LINE_FORMS: readonly LineForm[] = [tathamId, hexDigits, nineDigits, phrases, separatedRows];

export const SOLUTION_LABEL = /(?:solution|answer|moves|path|tile numbers)[^:=]{0,30}[:=]/i;

const TATHAM_SEED = /(?:^|[\s#"'])(\d{1,2}(?:x\d{1,2})?(?:#|%23)\w+)/i;
const TATHAM_ID = /(?:^|[\s#"'`])(?:(\d{1,3})x(\d{1,3}): ?|(\d{1,3}):)(?=[^\s,]{0,9},)/i;
const HEX = /\b0x([\w']+)|\b([\da-f]{16})\b/gi;
const THREE_TRIPLES = /(?<![\w*./])([\d_x*]{3})[ /,|]?([\d_x*]{3})[ /,|]?([\d_x*]{3})(?![\w*/])/gi;
/** In order of rank: `1,2;3,0` has its rows between the semicolons. */
const ROW_MARKS = [/\/|\\n|\\\\/, /;/, /\|/, /,/];
const PHRASE_WORD = /[:=]|[^\s,;|&[\](){}"'`:=]+/g;
const PHRASE_MARK = /\/|\\n|(?<=[\d_x*])-(?=[\d_x*])|(?<=\d)(?:[!?]|\.{3})/gi;

/** @param isPlain It is only numbers and marks between them, which leaves few forms to try. */
export function readLine(line: Line, isPlain: boolean): Guess[] | undefined {
  if (isPlain && !/\d{3}/.test(line.text)) return separatedRows(line);
  for (const form of LINE_FORMS) {
    const guesses = form(line);
    if (guesses) return guesses;
  }
  return undefined;
}

/** `4x3:10,4,7,…`, or the seed that Tatham's puzzles show beside it. */
export function tathamId(cells: Cells & Pick<Line, 'written'>): Guess[] | undefined {
  const { written, from, line } = cells;
  const seed = TATHAM_SEED.exec(written);
  if (seed) {
    const cause = `${quote(seed[1])} is a seed for Tatham's generator; use its game ID.`;
    return [guessFrom([cells], () => cause)];
  }
  const id = TATHAM_ID.exec(written);
  if (!id || written.includes('/', id.index)) return undefined;
  const list = cellsOf(written.slice(id.index + id[0].length), from + id.index, line);
  const size = { width: Number(id[1] ?? id[3]), height: Number(id[2] ?? id[3]) };
  if (countTiles(list) < 3) return undefined;
  return [{ ...guessFrom([list], fromSized(size, list, 'tiles')), to: from + written.length }];
}

/** `0xfe169b4c0a73d852`. Source code holds other hex numbers too, such as masks and colours. */
function hexDigits(line: Line): Guess[] | undefined {
  return eachMatch(line, HEX, (match) => {
    const isAlone = line.text.trim() === match[0];
    const digits = [...(match[1] ?? match[2]).replace(/(?:_?u64|u?l{0,2}|n)$|[_']/gi, '')];
    if (!isAlone && new Set(digits).size < (match[1] ? 12 : 16)) return undefined;
    const words = digits.map((digit) => (/[a-f]/i.test(digit) ? `${parseInt(digit, 16)}` : digit));
    return fromSized(CLASSIC_SIZE, cellsOf(words.join(' '), 0, line.line), 'hex digits');
  });
}

/** `724506831`, perhaps in threes. */
function nineDigits(line: Line): Guess[] | undefined {
  return eachMatch(line, THREE_TRIPLES, (match) => {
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
  { written, from, line }: Line,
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

/** One flat list among few words may yet be a row of a larger board. */
function phrases(line: Line): Guess[] | undefined {
  const guesses = boardsAmongWords(line);
  const mayBeRow = line.sure && guesses?.length === 1 && guesses[0].layout && !rowsIn(line);
  return mayBeRow ? undefined : guesses;
}

/** Tiles that stand together inside a sentence, a command line or a call. */
export function boardsAmongWords(line: Line): Guess[] | undefined {
  if (line.written.length < 9 || !/[a-z:=>→⇒⟶⟹➔➜]/i.test(line.written)) return undefined;
  const runs = runsIn(line);
  const found = runs.map((run) => (run.words.length > 1 ? readRun(run, line) : undefined));
  const guesses = found.filter((guess) => guess !== undefined);
  const rest = tilesIn(runs.filter((_, index) => !found[index] || !isBoard(found[index].outcome)));
  // What follows a typo in a larger board carries on its numbers.
  const isPart = found.some((guess, index) => {
    if (!guess || !isBoard(guess.outcome)) return false;
    const { width, tiles } = guess.outcome;
    const next = [...rest].filter((tile) =>
      tile === BLANK
        ? runs[index].tiles.includes(tiles.length)
        : tile >= tiles.length && tile <= tiles.length + width,
    );
    return next.length >= width - 1;
  });
  const isWorse = line.sure && guesses.every((guess) => !isBoard(guess.outcome) && guess.layout);
  return guesses.length === 0 || isPart || isWorse ? undefined : guesses;
}

/** None when no word interrupts the tiles. */
function runsIn({ written, from, line }: Line): Cells[] {
  const spaced = written.replace(PHRASE_MARK, blanked);
  const runs: { start: number; end: number; words: string[]; tiles: number[] }[] = [];
  let run: (typeof runs)[number] | undefined;
  let isCut = false;
  for (let match; (match = PHRASE_WORD.exec(spaced));) {
    const tile = tileOf(match[0]);
    if (tile === NO_TILE) {
      run = undefined;
      isCut = true;
      continue;
    }
    if (!run) runs.push((run = { start: match.index, end: 0, words: [], tiles: [] }));
    run.end = PHRASE_WORD.lastIndex;
    run.words.push(match[0]);
    run.tiles.push(tile);
  }
  return (isCut ? runs : []).map(({ start, end, words, tiles }) => {
    return { text: written.slice(start, end), from: from + start, line, words, tiles };
  });
}

/** A broken run counts only when it has the shape of a board, or nearly. */
function readRun(run: Cells, { written }: Line): Guess | undefined {
  const hasBlank = run.tiles.includes(BLANK);
  if (run.words.length < 4 || (!hasBlank && SOLUTION_LABEL.test(written))) return undefined;
  const read = (cells: Cells): Guess => {
    const rows = rowsIn(cells);
    const isSmall = !rows && cells.words.length === 4;
    return guessFrom(
      [cells],
      rows ? fromRows(rows) : fromList(cells),
      rows ? undefined : 'flat',
      isSmall,
    );
  };
  const guess = read(run);
  if (isBoard(guess.outcome)) {
    const hasGap = guess.outcome.tiles.length > run.words.length;
    return hasGap || (guess.minor && !hasBlank) ? undefined : guess;
  }
  const shorter = read(withoutFirstWord(run));
  if (isBoard(shorter.outcome) && shorter.outcome.tiles.length >= 9) return shorter;
  const rows = rowsIn(run);
  const isEven = rows?.every((row) => row.words.length === rows[0].words.length);
  const isShaped = isEven ?? (hasBlank && run.words.length >= 8);
  return isShaped && isLikeBoard([run]) ? guess : undefined;
}

/** `1 2 3/4 5 6/7 0 8`, and the like with other marks between the rows. */
function separatedRows(line: Line): Guess[] | undefined {
  const rows = rowsIn(line);
  return rows && [guessFrom([line], fromRows(rows))];
}

function rowsIn({ text, from, line }: Cells): Cells[] | undefined {
  for (const mark of ROW_MARKS) {
    if (!mark.test(text)) continue;
    const isSlash = mark === ROW_MARKS[0];
    // Other marks part rows only where something else parts the cells.
    if (
      !isSlash &&
      !(mark.source === ',' ? /[^\s,]\s+[^\s,]/ : /[^\s,;|][\s,]+[^\s,;|]/).test(text)
    ) {
      continue;
    }
    const rows = (text.includes('-') ? text.replace(/(?<=\w)-(?=\w)/g, ' ') : text)
      .split(mark)
      .map((part) => cellsOf(part, from, line))
      .filter((row) => row.words.length > 0);
    const longRows = rows.filter((row) => row.words.length > 1).length;
    // A slash never parts cells, so one row of two cells is enough to tell it from a date.
    if (rows.length < 2 || longRows * 2 < rows.length + (isSlash ? 0 : 1)) continue;
    const surplus = rows.reduce((sum, row) => sum + countTiles(row) * 3 - row.words.length * 2, 0);
    if (surplus >= 0 && rows.some(hasNumber)) return rows;
  }
  return undefined;
}
