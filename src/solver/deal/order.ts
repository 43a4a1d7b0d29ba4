// Checks a request for boards at an exact distance from the goal.

import { BLANK, CLASSIC_SIZE, type Size, cellOf, isSameSize } from '../../engine/board';
import { IllegalArgumentError, quote } from '../../engine/errors';
import { type Goal, homeOf } from '../../engine/goal';
import { counted } from '../../engine/words';

/** `count` different boards, each exactly `depth` moves from the goal. */
export interface DealOrder {
  readonly size: Size;
  readonly goal: Goal;
  readonly depth: number;
  readonly count: number;
}

const MAX_COUNT = 1000;
export const MAX_CENSUS_CELLS = 12;
const MAX_CLASSIC_DEPTH = 60;
export const MAX_LARGE_DEPTH = 30;

/**
 * Searching all the positions of a twelve-cell board takes seconds, so the results for the greatest
 * depths are listed here, and an impossible order is refused at once. The key is the size and the
 * blank's home, short side first. `counts` has the number of boards at the `deepest` depth, at one
 * less, and so on while that number is under MAX_COUNT.
 */
const DEEPEST_LAYERS: Readonly<Record<string, { deepest: number; counts: number[] }>> = {
  '2x6 0,0': { deepest: 80, counts: [2, 12, 33, 129, 430] },
  '2x6 0,1': { deepest: 79, counts: [8, 28, 107, 411] },
  '2x6 0,2': { deepest: 79, counts: [4, 22, 96, 385] },
  '3x4 0,0': { deepest: 53, counts: [18, 86] },
  '3x4 1,0': { deepest: 53, counts: [3, 100, 678] },
  '3x4 0,1': { deepest: 53, counts: [5, 70, 659] },
  '3x4 1,1': { deepest: 53, counts: [4, 50, 559] },
};

/** Refuses what can be refused without a search. */
export function checkOrder(order: DealOrder): void {
  const { size, depth, count } = order;
  if (!Number.isInteger(depth) || depth < 1) {
    throw new IllegalArgumentError(`A depth is a whole number from 1 up, not ${quote(depth)}.`);
  }
  if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT) {
    throw new IllegalArgumentError(
      `From 1 to ${MAX_COUNT} boards can be dealt at a depth, not ${quote(count)}.`,
    );
  }
  const limit = isSameSize(size, CLASSIC_SIZE) ? MAX_CLASSIC_DEPTH : MAX_LARGE_DEPTH;
  if (size.width * size.height > MAX_CENSUS_CELLS && depth > limit) {
    throw new IllegalArgumentError(
      `A ${nameOf(size)} board can be dealt at a depth of up to ${limit}, not ${depth}.`,
    );
  }
  const known = DEEPEST_LAYERS[deepestLayersKey(order)];
  if (!known) return;
  if (depth > known.deepest) throw tooDeep(order, known.deepest);
  checkSupply(order, known.counts.at(known.deepest - depth) ?? MAX_COUNT);
}

export function tooDeep({ size, depth }: DealOrder, deepest: number): IllegalArgumentError {
  return new IllegalArgumentError(
    `No ${nameOf(size)} board is ${depth} moves from this goal: the furthest is ${deepest}.`,
  );
}

export function checkSupply({ size, depth, count }: DealOrder, supply: number): void {
  if (supply >= count) return;
  throw new IllegalArgumentError(
    `Only ${counted(supply, `${nameOf(size)} board`)} ${supply === 1 ? 'is' : 'are'} ` +
      `${counted(depth, 'move')} from this goal, so ${count} different ones cannot be dealt.`,
  );
}

function nameOf({ width, height }: Size): string {
  return `${width}x${height}`;
}

function deepestLayersKey({ size, goal }: DealOrder): string {
  const { width, height } = size;
  const home = cellOf(size, homeOf(size, BLANK, goal));
  const [x, y] = [Math.min(home.x, width - 1 - home.x), Math.min(home.y, height - 1 - home.y)];
  return width <= height ? `${width}x${height} ${x},${y}` : `${height}x${width} ${y},${x}`;
}
