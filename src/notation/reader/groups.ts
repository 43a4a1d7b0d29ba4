import { isTile, tilesIn } from './cells';
import { findEmptyField } from './gap';
import type { Row } from './rows';
import { widthOf } from './shapes';

/**
 * Empty lines prove nothing: some files have one after every row, and some have none between
 * boards. But no tile comes twice in a board, so the next one begins where the tiles repeat.
 */
export function blocksOf(rows: readonly Row[]): Row[][] {
  const paragraphs: Row[][] = [];
  for (const row of rows) {
    if (row.breakBefore !== 'none' || paragraphs.length === 0) paragraphs.push([row]);
    else paragraphs[paragraphs.length - 1].push(row);
  }
  return joinUntilRepeat(
    paragraphs,
    (last, next) =>
      next.breakBefore === 'stop' || Math.abs(last.words.length - next.words.length) > 1,
  );
}

/** The boards of a block that has nothing between them. */
export function stackOf(block: readonly Row[]): Row[][] {
  const parts = block.map((row) => [row]);
  return joinUntilRepeat(parts, () => false);
}

function joinUntilRepeat(parts: Row[][], areApart: (last: Row, next: Row) => boolean): Row[][] {
  if (parts.length < 2) return parts;
  const groups: Row[][] = [];
  let seen = new Set<number>();
  for (const part of parts) {
    const group = groups.at(-1);
    const tiles = tilesIn(part);
    const repeats = [...tiles].filter((tile) => seen.has(tile)).length;
    // A single repeat may be a typo.
    const startsOver = repeats > 1 && repeats * 2 > Math.min(tiles.size, seen.size);
    if (!group || startsOver || areApart(group[group.length - 1], part[0])) {
      groups.push(part);
      seen = tiles;
    } else {
      part.forEach((row) => group.push(row));
      tiles.forEach((tile) => seen.add(tile));
    }
  }
  return groups;
}

/** Takes in each doubtful neighbour that brings only tiles that the board could be lacking. */
export function withMistypedRows(rows: Row[]): Row[] {
  if (!rows.some((row) => row.above ?? row.below)) return rows;
  const tiles = tilesIn(rows);
  const width = widthOf(rows);
  const isAsWide = ({ words, text }: Row): boolean =>
    words.length === width ||
    (words.length === width - 1 && findEmptyField(text) !== undefined) ||
    words.filter(isTile).length === width ||
    (width === 2 && words.every(isTile));
  const belongs = (row: Row): boolean =>
    isAsWide(row) &&
    [...tilesIn([row])].every((tile) => !tiles.has(tile) && tile <= width * (rows.length + 1));
  const candidates = rows.flatMap((row) => [row.above, row, row.below]);
  const sure = new Set(rows);
  return [...new Set(candidates)].flatMap((row) =>
    row && (sure.has(row) || belongs(row)) ? [row] : [],
  );
}
