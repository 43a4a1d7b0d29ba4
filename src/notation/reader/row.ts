import { type Cells, NO_TILE, countTiles } from './cells';

/** How far a row stands from the one before it, from the nearest to the farthest. */
export const Apart = { notAtAll: 0, byEmptyLine: 1, byWords: 2, byLiteral: 3, wholly: 4 } as const;

/** Tiles that stand together: a row of a board, a whole board on one line, or other numbers. */
export interface Row extends Cells {
  /** With the words at its edges, which may be a name, a remark or a typo. Else the row itself. */
  readonly whole: Cells;
  /** The text that it was cut from, which ends at a line's end, a bracket or a colon. */
  readonly stretch: string;
  /** A `list` stands in brackets or quotes, and `digits` are packed, as in `724506831`. */
  readonly kind: 'line' | 'list' | 'digits';
  /** Whether its line holds nothing else. */
  readonly isBare: boolean;
  /** The text between the row before it and this one. */
  readonly lead: string;
  readonly apart: number;
}

/** Counts the text up to an offset against the reader's limit. */
export type Spend = (characters: number, numbers: number, offset: number) => void;

/** Gives the row at an offset from the one that is being read. */
export type Rows = (offset: number) => Row | undefined;

/** Such as `Puzzle 4`: at least as many words as tiles. */
export function isTitle(row: Row): boolean {
  const { words, tiles } = row.whole;
  const hasWord = words.some((word, x) => tiles[x] === NO_TILE && /^\D{2}/.test(word));
  return hasWord && countTiles(row) * 2 <= words.length;
}
