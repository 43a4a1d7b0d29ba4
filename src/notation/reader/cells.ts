import { BLANK, MAX_SIDE, range } from '../../engine/board';

/** What may stand between two cells, apart from space. */
export const DELIMITER = /[,;|&[\](){}]/;
export const WORD = /[^\s,;|&[\](){}"'`]+/g;
export const ARROW = /[-=]{1,9}>|[→⇒⟶⟹➔➜↓]/g;

/** The value of a word that is neither a number nor a blank. */
export const NO_TILE = -1;

/** Spreadsheets and NumPy write whole numbers as `7.0`, `7.` and `1.20e+01`. */
const NUMBER = /^\d{1,15}(?:\.0*)?$/;
const SCIENTIFIC = /^\d(?:\.\d*)?e\+0\d$/i;
const BLANK_WORD =
  /^(?:[_.*x]{1,3}|--?|-1|[·•□■×∅]|b|blank|empty|gap|na|nan|nil|none|nothing|null|nullptr|undefined)$/i;
const NUMERALS = range(MAX_SIDE ** 2).map(String);
const PLAIN_TILES = new Map(NUMERALS.map((numeral, tile) => [numeral, tile]));
const [SPACE, COMMA, ZERO] = [...' ,0'].map((character) => character.charCodeAt(0));

/** Some words that may be cells of a board. */
export interface Cells {
  /** It shows how they are laid out. */
  readonly text: string;
  /** Where that starts in the whole text. */
  readonly from: number;
  readonly line: number;
  readonly words: readonly string[];
  /** The value of each word. */
  readonly tiles: readonly number[];
}

export interface Line extends Cells {
  /** With its label and remarks, which `text` has spaces for. */
  readonly written: string;
  /** Mostly tiles. Otherwise it may be a title, or a row with a typo. */
  readonly sure: boolean;
}

export function cellsOf(text: string, from: number, line: number): Cells {
  const plain = plainNumbersIn(text);
  if (plain) return { text, from, line, words: plain.map((tile) => NUMERALS[tile]), tiles: plain };
  const words = wordsOf(text);
  return { text, from, line, words, tiles: words.map(tileOf) };
}

/** Long files are nearly all small numbers between spaces or commas, which this reads quickest. */
function plainNumbersIn(text: string): number[] | undefined {
  const numbers: number[] = [];
  let value = NO_TILE;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : SPACE;
    if (code === SPACE || code === COMMA) {
      if (value !== NO_TILE) numbers.push(value);
      value = NO_TILE;
    } else {
      const isPadded = value === 0;
      value = Math.max(value, 0) * 10 + code - ZERO;
      if (code < ZERO || code > ZERO + 9 || isPadded || value >= NUMERALS.length) return undefined;
    }
  }
  return numbers;
}

export function withoutFirstWord({ text, from, line, words }: Cells): Cells {
  const end = text.indexOf(words[0]) + words[0].length;
  const rest = text.slice(end).replace(/^"?[,;\t]/, '');
  return cellsOf(rest, from + text.length - rest.length, line);
}

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function isNumber(word: string): boolean {
  return NUMBER.test(word) || (SCIENTIFIC.test(word) && Number.isInteger(Number(word)));
}

export function tileOf(word: string): number {
  return (
    PLAIN_TILES.get(word) ??
    (isNumber(word) ? Number(word) : BLANK_WORD.test(word) ? BLANK : NO_TILE)
  );
}

export function hasNumber({ words, tiles }: Cells): boolean {
  return tiles.some((tile, x) => tile > BLANK || (tile === BLANK && isNumber(words[x])));
}

export function countTiles({ tiles }: Cells): number {
  return tiles.reduce((count, tile) => count + Number(tile !== NO_TILE), 0);
}

/** The different tiles in some rows, whatever else they hold. */
export function tilesIn(rows: readonly Cells[]): Set<number> {
  const found = new Set<number>();
  for (const { tiles } of rows) for (const tile of tiles) if (tile !== NO_TILE) found.add(tile);
  return found;
}

/** Source code and prose hold other lists of numbers, such as `(0, 1), (1, 0), (0, -1)`. */
export function isLikeBoard(rows: readonly Cells[]): boolean {
  const cells = rows.reduce((sum, row) => sum + row.words.length, 0);
  const tiles = cells < 3 ? 0 : [...tilesIn(rows)].filter((tile) => tile <= cells).length;
  return tiles >= 3 && (cells >= 9 || tiles * 2 > cells);
}
