// Cuts a text into the pieces that may hold tiles: lines, and the lists inside them.

import { BLANK } from '../../engine/board';
import { IllegalArgumentError } from '../../engine/errors';
import { blanked } from '../text';
import { type Cells, NO_TILE, cellsOf, countTiles, hasNumber, tileOf, wordsOf } from './cells';
import { type Guess, guessFrom } from './guess';
import { type Line, SOLUTION_LABEL, readLine } from './lineForms';

export interface Piece extends Line {
  readonly kind: 'line' | 'labelled' | 'dashed' | 'list';
  /** What parts it from the piece before. A board may go on after a pause, but not a stop. */
  parting: 'none' | 'pause' | 'stop';
  /** What it holds, when it needs no other piece. */
  whole?: Guess[];
}

/** The piece that many places on from the one being read. */
export type Pieces = (offset: number) => Piece | undefined;

/** The inside of a list or a string; a line of its own; or what a line has around its lists. */
type Place = 'list' | 'line' | 'rest';

/** Several times the longest way to write a 20×20 board. */
const LONGEST_PIECE = 50_000;

/**
 * Keeps any text quick to read. A row of plain numbers counts 1, and 5 MB of 3×3 boards fit. A line
 * with words counts by its length.
 */
const MOST_EFFORT = 900_000;

/** Numbers and the marks between them, but not an id before a board with slashes. */
const PLAIN = /^(?:[\d\s,;|]*|[\d\s/]*)$/;
/** Brackets with no others inside, or a string. Only these hold tiles, so depth does not matter. */
const ENCLOSED =
  /(?<!\w)\[[^[\](){}/]*\]|\{[^[\](){}/]*\}|\([^[\](){}/]*\)|"[^"\n]*"|'[^'\n]*'|`[^`\n]+`/g;
/** Array sizes, remarks in brackets, LaTeX's rules and row ends, and Markdown's bold and quotes. */
const DECORATION =
  /(?<=[a-z_]\d{0,3})(?:\[[\w ,]{0,20}\]){1,3}|\([^()a-z]*[a-z]{2}[^()]{0,80}\)|\\hline|\\\\(?= ?(?:\\hline)? ?$)|\*\*(?=\d)|(?<=\d)\*\*|^>/gi;
/** `3.`, `b)` or `(iv)` before a board, or the id in a CSV line such as `3,1 2/3 0`. */
const NUMBERING =
  /^ {0,8}\(?(?:\d{1,6}|[a-z]|[ivx]{2,4})[.)]\s+(?=[\d_x*]+[\s,])|^\d{1,6}[,;](?=\d+ [^,;/]+\/[^,;]*$)/i;
const BULLET = /^ {0,8}([-*•]) /;
/** `4-1-3` or `4 - 1 - 3`. In `4 - 6` the dash is the blank, and `2024-03-12` is a date. */
const DASHED =
  /^(?=.*\d)(?!.*\d{4})(?:[\w*.?]+(?:-[\w*.?]+|(?: - [\w*.?]+){2,})|[\w*.?]*(?:-(?:[\w*.?]+| |$)){2,})$/;

export function* piecesOf(text: string, lineAt: (offset: number) => number): Generator<Piece> {
  let parting: Piece['parting'] = 'stop';
  let position = 0;
  const lists = listsIn(text);
  let list = lists.next().value;
  let lineEnd = -1;
  let followsList = false;
  let effort = 0;

  while (position <= text.length) {
    if (lineEnd < position) lineEnd = (text.indexOf('\n', position) + 1 || text.length + 1) - 1;
    const from = position;
    let place: Place;
    let written: string;
    if (list?.index === position) {
      [place, written] = ['list', ` ${list[0].slice(1, -1).replaceAll('\n', ' ')}`];
      position += list[0].length;
      list = lists.next().value;
    } else {
      const end = Math.min(lineEnd, list?.index ?? Infinity);
      place = followsList || end < lineEnd ? 'rest' : 'line';
      written = text.slice(from, end);
      position = end < lineEnd ? end : end + 1;
    }
    followsList = place === 'list';

    const isPlain = PLAIN.test(written);
    // Without a digit, it can only be the row of a narrow board that has the blank and a slip.
    const mayHoldTiles =
      /\d/.test(written) || (!isPlain && written.length < 30 && /[\w*.-]/.test(written));
    if (mayHoldTiles) {
      effort += isPlain ? 1 : 3 + (/[a-z]{2}/i.test(written) ? 6 + written.length / 2 : 0);
    }
    if (effort > MOST_EFFORT) throw tooMuch(lineAt(from));
    const piece = mayHoldTiles && pieceOf(written, from, lineAt(from), place, isPlain);
    if (piece) {
      if (piece.whole) parting = 'stop';
      piece.parting = parting === 'none' && piece.kind === 'labelled' ? 'pause' : parting;
      parting = piece.whole ? 'stop' : piece.sure ? 'none' : partingAt(written, place, 'none');
      yield piece;
    } else if (parting !== 'stop') {
      parting = partingAt(written, place, parting);
    }
  }
}

export function tooMuch(line: number): IllegalArgumentError {
  return new IllegalArgumentError(
    `The text holds more than Fifteen reads at once. Split it before line ${line}.`,
  );
}

function* listsIn(text: string): Generator<RegExpExecArray, undefined> {
  for (const match of text.matchAll(ENCLOSED)) {
    const { 0: enclosed, index } = match;
    const inside = enclosed.slice(1, Math.min(enclosed.length - 1, LONGEST_PIECE));
    const hasCommas = inside.includes(',');
    // Commas allow a long list to be wrapped. Without them, its lines are rows.
    if (inside.length < 2 || /[:=]/.test(inside) || (!hasCommas && inside.trim().includes('\n'))) {
      continue;
    }
    const cells = cellsOf(inside.includes('/') ? inside.replaceAll('/', ' ') : inside, 0, 0);
    const [{ words }, tiles] = [cells, countTiles(cells)];
    const isList = hasCommas
      ? tiles > 0 && tiles * 2 >= words.length
      : tiles > 1 && tiles * 2 > words.length && hasNumber(cells);
    // `moveTile(1, 0);` is a statement, and not a row of a narrow board.
    const end = index + enclosed.length;
    const isCall =
      words.length < 4 &&
      enclosed.startsWith('(') &&
      /\w/.test(text.charAt(index - 1)) &&
      /^\s*[;a-z]/i.test(text.slice(end, end + 40));
    if (isList && !isCall) yield match;
  }
  return undefined;
}

function pieceOf(
  full: string,
  from: number,
  line: number,
  place: Place,
  isPlain: boolean,
): Piece | undefined {
  const written = full.slice(0, LONGEST_PIECE);
  const bare = isPlain ? written : withoutLabel(written.replace(DECORATION, blanked), place);
  const isDashed = !isPlain && DASHED.test(bare.trim());
  const cells = cellsOf(isDashed ? bare.replaceAll('-', ',') : bare, from, line);
  const { text, words, tiles } = cells;
  const isLabelled = !isPlain && (/[:=]/.test(written) || NUMBERING.test(written));
  const around = isLabelled || place === 'rest' ? 'labelled' : 'line';
  const kind = place === 'list' ? place : isDashed ? 'dashed' : around;
  const sure = place === 'list' || isSurelyRow(cells, written);
  const piece: Piece = {
    text,
    from,
    line,
    words,
    tiles,
    written,
    sure,
    kind,
    parting: 'stop',
    whole: undefined,
  };

  if (full.length > written.length && full.trimEnd().length > written.length) {
    const fault = (): string => 'The line is far too long for a board.';
    piece.whole = [guessFrom([{ ...cells, text: full }], fault, undefined, !sure)];
  } else if (written.length >= 7 || !isPlain) {
    piece.whole = readLine(piece, isPlain);
  }
  if (piece.whole) return piece;
  const isSetting = isLabelled ? words.length < 2 : place === 'rest' && /^\d+[,;\t]$/.test(written);
  const isSize = !isPlain && /^(\d+) x \1$/i.test(text.trim());
  // On a board two cells wide, one slip can leave a row without any number.
  const isRow = hasNumber(cells) || (words.length <= 2 && countTiles(cells) === 1);
  return isRow && !isSetting && !isSize ? piece : undefined;
}

function withoutLabel(text: string, place: Place): string {
  // A dash or a star is a bullet, and not the blank, before a whole board that has another blank.
  const bullet = place === 'line' ? BULLET.exec(text)?.[1] : undefined;
  if (bullet) {
    const words = wordsOf(text.replaceAll('/', ' '));
    const hasBlank = words.some((word) => word !== bullet && tileOf(word) === BLANK);
    if (hasBlank && (text.includes('/') || words.length > 9)) text = text.replace(bullet, ' ');
  }
  const colon = Math.max(text.lastIndexOf(':'), text.lastIndexOf('='));
  const label = colon >= 0 ? text.slice(0, colon + 1) : NUMBERING.exec(text)?.[0];
  if (!label) return text;
  // In `1 2 3: 4` and `1. 2. 3.`, what looks like a label is tiles.
  const words = /[a-z]{2}/i.test(label) ? [] : wordsOf(label);
  if (words.length > 1 && tileOf(words[0]) !== NO_TILE) return text;
  return blanked(label) + text.slice(label.length);
}

/** Tells `6 7 l3 9`, a row with a typo, from `Exercise 3, due in week 12` and `Solution: 4 3 2`. */
function isSurelyRow(cells: Cells, written: string): boolean {
  const { words, tiles } = cells;
  const count = countTiles(cells);
  const others = words.length - count;
  if (count <= others || !hasNumber(cells)) return false;
  if (written !== cells.text && !tiles.includes(BLANK) && SOLUTION_LABEL.test(written)) {
    return false;
  }
  const isProse = (word: string, x: number): boolean =>
    tiles[x] === NO_TILE && /\p{L}{2}/u.test(word);
  return count >= Math.min(others * 3, 6) || !words.some(isProse);
}

function partingAt(text: string, place: Place, earlier: Piece['parting']): Piece['parting'] {
  if (text === '' || text === ',') return place === 'rest' ? earlier : 'pause';
  // A bracket that is left over opens or closes a literal.
  const unpaired = text.length < 2 ? text : text.replace(/\[[^[\]]*\]|\([^()]*\)|\{[^{}]*\}/g, '');
  if (/[[\](){}]/.test(unpaired)) return 'stop';
  const isBoxRule = /[+|\u2500-\u257f]/.test(text) && !/\w/.test(text);
  return isBoxRule || (place === 'rest' && !/[:=;]/.test(text)) ? earlier : 'pause';
}
