import { BLANK } from '../../engine/board';

const WORD = /[^\s,;|&/[\](){}"'`]+/g;
/** The end of a text that opens a list of lists. */
export const OPENS_TWICE = /[[({]\s{0,200}[[({]\s{0,200}$/;
export const ARROW = /[-=]{1,9}>|[→⇒⟶⟹➔➜↓]/g;

/** The value of a word that is neither a number nor a blank. */
export const NO_TILE = -1;

/** Spreadsheets and NumPy write whole numbers as `7.0`, `7.` and `1.20e+01`. */
const NUMBER = /^\d{1,15}(?:\.0*)?$|^\d(?:\.\d*)?e\+0\d$/i;
const BLANK_WORD =
  /^(?:[_.*x]{1,3}|--?|-1|[·•□■×∅]|b|blank|empty|gap|na|nan|nil|none|nothing|null|nullptr|undefined)$/i;

/** Some words that may be cells of a board. */
export interface Cells {
  /** The words with their spacing, which shows where a cell was left empty. */
  readonly text: string;
  /** The offset of `text` in the whole text. */
  readonly from: number;
  readonly line: number;
  readonly words: readonly string[];
  /** The value of each word. */
  readonly tiles: readonly number[];
}

export type Place = { readonly begin: number; readonly end: number };

export function cellsOf(text: string, from: number, line: number, words = wordsOf(text)): Cells {
  return { text, from, line, words, tiles: words.map(tileOf) };
}

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Where each word begins and ends in its text. */
export function placesOf({ text, words }: Cells): Place[] {
  let end = 0;
  return words.map((word) => {
    end = text.indexOf(word, end) + word.length;
    return { begin: end - word.length, end };
  });
}

export function tileOf(word: string): number {
  // Most words are short numbers, and a text may hold millions, so those skip the pattern.
  const tile = (word.length < 3 && word >= '0') || NUMBER.test(word) ? Number(word) : NaN;
  return Number.isInteger(tile) ? tile : BLANK_WORD.test(word) ? BLANK : NO_TILE;
}

export function countTiles({ tiles }: Cells): number {
  return tiles.reduce((count, tile) => (tile === NO_TILE ? count : count + 1), 0);
}
