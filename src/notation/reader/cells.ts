import { BLANK } from '../../engine/board';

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

export interface TextLine extends Cells {
  /** The line as it was written. In `text`, its label and remarks are replaced by spaces. */
  readonly written: string;
  /** Whether it is surely a row of tiles. If not, it may be a title, or a row with a typo. */
  readonly sure: boolean;
}

export function cellsOf(text: string, from: number, line: number): Cells {
  const words = wordsOf(text);
  return { text, from, line, words, tiles: words.map(tileOf) };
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
  return isNumber(word) ? Number(word) : BLANK_WORD.test(word) ? BLANK : NO_TILE;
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
