import { CLASSIC_SIZE, type Size, isSameSize, range } from '../../engine/board';
import type { Work } from '../work';
import { PatternSpace } from './patternSpace';
import { PatternTable } from './patternTable';

const PATTERN_TILES = 6;

/** Splits the tiles into groups of neighbours, since those get in each other's way the most. */
function patternsOf(size: Size): number[][] {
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
  const patterns: number[][] = [];
  while (tiles.length > 0) patterns.push(tiles.splice(-PATTERN_TILES));
  return patterns;
}

/** The tables that cover a size. They are built, unless `readWords` can supply their bits. */
export function* patternTables(
  size: Size,
  readWords?: (count: number) => Int32Array,
): Work<PatternTable[]> {
  const spaces = new Map<number, PatternSpace>();
  const tables: PatternTable[] = [];
  for (const tiles of patternsOf(size)) {
    const space = spaces.get(tiles.length) ?? (yield* PatternSpace.create(size, tiles.length));
    spaces.set(tiles.length, space);
    tables.push(
      readWords
        ? new PatternTable(space, tiles, readWords(space.cohortCount * space.cohortWords))
        : yield* PatternTable.build(space, tiles),
    );
  }
  return tables;
}
