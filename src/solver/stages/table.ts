import { range } from '../../engine/board';
import { OFF_BOARD } from '../steps';
import type { Work } from '../work';
import type { Region } from './region';

/** Marks an index that is no placing, or a placing from which the tiles cannot get home. */
export const UNREACHABLE = 255;
/** A longer distance is stored as this one, which is still a lower bound. */
const MAX_DISTANCE = UNREACHABLE - 1;
const PLACINGS_PER_PAUSE = 20_000;

/**
 * The fewest moves that bring some tiles to `homes`, from every placing of them and the blank.
 * A placing's index has its cells as digits, with the blank's as the lowest.
 */
export function* buildTable(region: Region, homes: readonly number[]): Work<Uint8Array> {
  const base = region.cells.length;
  const distances = new Uint8Array(base ** (homes.length + 1)).fill(UNREACHABLE);
  const queue = new Int32Array(countPlacings(base, homes.length));
  const freeCells = range(base).filter((cell) => !homes.includes(cell));
  let end = 0;
  for (const blank of region.blankHome === undefined ? freeCells : [region.blankHome]) {
    queue[end] = indexOf([blank, ...homes], base);
    distances[queue[end++]] = 0;
  }
  for (let next = 0; next < end;) {
    const stop = Math.min(end, next + PLACINGS_PER_PAUSE);
    end = expand(region.neighbours, homes.length, distances, queue, next, stop, end);
    yield stop - next;
    next = stop;
  }
  return distances;
}

/** Queues the unseen neighbours of `queue[from]` to `queue[to - 1]`, and gives the queue's new end. */
function expand(
  neighbours: Int16Array,
  tileCount: number,
  distances: Uint8Array,
  queue: Int32Array,
  from: number,
  to: number,
  end: number,
): number {
  const base = neighbours.length >> 2;
  // A cell's entry counts only if it was written for the placing at hand, which saves clearing.
  const writtenFor = new Int32Array(base).fill(-1);
  const digitValues = new Int32Array(base);
  for (let next = from; next < to; next++) {
    const index = queue[next];
    let rest = (index / base) | 0;
    const blank = index - rest * base;
    for (let tile = 0, value = base; tile < tileCount; tile++, value *= base) {
      const higher = (rest / base) | 0;
      const cell = rest - higher * base;
      writtenFor[cell] = next;
      digitValues[cell] = value;
      rest = higher;
    }
    const distance = Math.min(distances[index] + 1, MAX_DISTANCE);
    for (let step = 0; step < 4; step++) {
      const cell = neighbours[blank * 4 + step];
      if (cell === OFF_BOARD) continue;
      const tileValue = writtenFor[cell] === next ? digitValues[cell] : 0;
      const neighbour = index + (cell - blank) * (1 - tileValue);
      if (distances[neighbour] !== UNREACHABLE) continue;
      distances[neighbour] = distance;
      queue[end++] = neighbour;
    }
  }
  return end;
}

/** In how many ways the blank and `tileCount` tiles can stand in `cells` cells. */
export function countPlacings(cells: number, tileCount: number): number {
  return range(tileCount + 1).reduce((product, taken) => product * (cells - taken), 1);
}

export function indexOf(placing: readonly number[], base: number): number {
  return placing.reduceRight((index, cell) => index * base + cell, 0);
}

export function placingAt(index: number, base: number, tileCount: number): number[] {
  return range(tileCount + 1).map((digit) => Math.floor(index / base ** digit) % base);
}
