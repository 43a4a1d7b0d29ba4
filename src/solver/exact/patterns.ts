import {
  BLANK,
  type Board,
  CLASSIC_SIZE,
  type Size,
  cellOf,
  isSameSize,
  range,
} from '../../engine/board';
import type { Work } from '../work';
import { maskOf } from './bits';
import { PATTERN_TILES, rankOf } from './orders';
import { type PatternSpace, createPatternSpace } from './patternSpace';
import { type Pattern, distanceChange, fillTable } from './patternTable';

/** Patterns that cover all the tiles of one size, and their tables. */
export interface PatternDatabase {
  readonly size: Size;
  readonly space: PatternSpace;
  readonly patterns: readonly Pattern[];
  readonly bits: Int32Array;
}

/** Builds the tables, or takes them from the start of `prebuilt` if that is given. */
export function* createDatabase(size: Size, prebuilt?: Int32Array): Work<PatternDatabase> {
  const groups = groupTiles(size);
  const space = yield* createPatternSpace(
    size,
    groups.map((tiles) => tiles.length),
  );
  const words = Math.ceil(space.entryCount / 32);
  const bits = prebuilt?.subarray(0, words) ?? new Int32Array(words);
  const patterns: Pattern[] = [];
  let firstEntry = 0;
  for (const tiles of groups) {
    patterns.push({ tiles, firstEntry });
    if (!prebuilt) yield* fillTable(space, { tiles, firstEntry }, bits);
    firstEntry += space.cohorts[tiles.length].length;
  }
  return { size, space, patterns, bits };
}

/**
 * Splits the tiles into patterns. Neighbours go together, since they get in each other's way most.
 */
function groupTiles(size: Size): number[][] {
  if (isSameSize(size, CLASSIC_SIZE)) {
    return [
      [1, 4, 5, 8, 9, 12],
      [2, 3, 6, 7, 10, 11],
      [13, 14, 15],
    ];
  }
  const { width, height } = size;
  const tiles = range(width * height).slice(1);
  if (width > height) tiles.sort((a, b) => (a % width) - (b % width));
  const groups: number[][] = [];
  while (tiles.length > 0) groups.push(tiles.splice(-PATTERN_TILES));
  return groups;
}

/**
 * Finds a pattern's placing on a board, and its distance. The table holds only one bit of a
 * distance, so this counts the moves while it follows the falling distances to the goal.
 */
export function locate(
  { space, bits }: PatternDatabase,
  { tiles, firstEntry }: Pattern,
  board: Board,
): { placing: number; distance: number } {
  const cells = tiles.map((tile) => board.tiles.indexOf(tile));
  const start = (rankOf(board.tiles.filter((tile) => tiles.includes(tile))) << 16) | maskOf(cells);
  let [placing, blank] = [start, board.tiles.indexOf(BLANK)];

  // Each move takes a tile to the other colour of a chessboard, which gives the ones bit. With the
  // table's bit, that is the distance modulo 4: enough to tell up from down.
  const colours = [...cells, ...tiles].map((cell) => cellOf(board, cell));
  const parity = colours.reduce((sum, { x, y }) => sum + x + y, 0) & 1;
  const below = parity - 1;
  const lowBits = below + distanceChange(bits, firstEntry + space.entryOf(start, blank), below);

  const goal = space.entryOf(maskOf(tiles), 0);
  let distance = 0;
  for (; space.entryOf(placing, blank) !== goal; distance++) {
    const cohort = space.cohorts[tiles.length][space.cohortOf(placing, blank)];
    const downhill = space.movesFrom(cohort).find(({ from, to }) => {
      const entry = firstEntry + space.entryOf(space.placingAfter(placing, from, to), from);
      return distanceChange(bits, entry, lowBits - distance) < 0;
    });
    if (!downhill) throw new Error('A table of the solver is damaged.');
    [placing, blank] = [space.placingAfter(placing, downhill.from, downhill.to), downhill.from];
  }
  return { placing: start, distance };
}
