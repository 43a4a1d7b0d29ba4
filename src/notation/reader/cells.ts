import { BLANK, type Board, type Size, createBoard, describeTileFaults } from '../../engine/board';
import { IllegalArgumentError, quote } from '../../engine/errors';

/** What may stand between two cells, apart from space. */
export const DELIMITER = /[,;|&[\](){}]/;
export const WORD = /[^\s,;|&[\](){}"'`]+/g;

/** Spreadsheets and NumPy write whole numbers as `7.0`, `7.` and `1.20e+01`. */
const NUMBER = /^\d{1,15}(?:\.0*)?$/;
const SCIENTIFIC = /^\d(?:\.\d*)?e\+0\d$/i;
const BLANK_SIGN = /^(?:[_.*x]{1,3}|--?|-1|[·•□■×∅])$/i;
const BLANK_NAME = /^(?:b|blank|empty|gap|na|nan|nil|none|nothing|null|nullptr|undefined)$/i;

/** Some cells of a board, and the line that they are written on. */
export interface Cells {
  readonly line: number;
  readonly words: readonly string[];
}

export function wordsOf(text: string): string[] {
  return text.match(WORD)?.slice() ?? []; // The copy has no spare room, and there may be millions.
}

export function isNumber(word: string): boolean {
  return NUMBER.test(word) || (SCIENTIFIC.test(word) && Number.isInteger(Number(word)));
}

function tileOf(word: string): number | undefined {
  if (isNumber(word)) return Number(word);
  return BLANK_SIGN.test(word) || BLANK_NAME.test(word) ? BLANK : undefined;
}

export function isTile(word: string): boolean {
  return tileOf(word) !== undefined;
}

export function isBlank(word: string): boolean {
  return tileOf(word) === BLANK;
}

/** A real word, and not a slip of the finger such as `l3`. */
export function isProse(word: string): boolean {
  return /\p{L}{2}/u.test(word) && !isTile(word);
}

/** The different tiles in some rows, whatever else they hold. */
export function tilesIn(rows: readonly Cells[]): Set<number> {
  const tiles = new Set<number>();
  for (const { words } of rows) {
    for (const word of words) {
      const tile = tileOf(word);
      if (tile !== undefined) tiles.add(tile);
    }
  }
  return tiles;
}

export function parseCells({ line, words }: Cells): number[] {
  return words.map((word) => {
    const tile = tileOf(word);
    if (tile !== undefined) return tile;
    throw new IllegalArgumentError(`${quote(word)} on line ${line} is not a tile.`);
  });
}

/** Where no blank is written, the highest number stands for it: 16 on a 4×4 board. */
export function withBlank(tiles: readonly number[], cells: number): readonly number[] {
  return tiles.includes(BLANK) ? tiles : tiles.map((tile) => (tile === cells ? BLANK : tile));
}

export function faultOf(tiles: readonly number[], cells: number): string | undefined {
  return describeTileFaults(withBlank(tiles, cells), cells);
}

export function boardOf(size: Size, tiles: readonly number[]): Board {
  return createBoard(size, withBlank(tiles, size.width * size.height));
}
