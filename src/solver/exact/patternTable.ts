// A pattern's table says, for every placing, how many moves its own tiles need to get home. No move
// counts for two patterns, so their distances add up to a lower bound (Korf and Felner 2002).
//
// Only the twos bit of each distance is stored. A move changes a distance d by exactly one, and
// d − 1 and d + 1 always differ in that bit.

import type { Work } from '../work';
import { lowestBit, maskOf } from './bits';
import { RANKS } from './orders';
import type { Cohort, PatternSpace } from './patternSpace';

export interface Pattern {
  readonly tiles: readonly number[];
  readonly firstEntry: number;
}

/** In a set of placings, each cohort takes this many 32-bit words, with one bit for each rank. */
const COHORT_WORDS = Math.ceil(RANKS / 32);

/** +1 or −1: how `distance` changes on a move to the placing at `entry`. */
export function distanceChange(bits: Int32Array, entry: number, distance: number): number {
  const twosBit = (bits[entry >> 5] >> (entry & 31)) << 1;
  return 1 - ((twosBit ^ (distance + 1)) & 2);
}

/**
 * Fills a pattern's table by searching breadth first from the goal, with one bit for each placing.
 */
export function* fillTable(
  space: PatternSpace,
  { tiles, firstEntry }: Pattern,
  bits: Int32Array,
): Work {
  const cohorts = space.cohorts[tiles.length];
  const seen = new Int32Array(cohorts.length * COHORT_WORDS);
  let [reached, next] = [new Int32Array(seen.length), new Int32Array(seen.length)];

  /**
   * Drops a cohort's placings that were reached at a lower distance, and says whether any are left.
   */
  const settle = (firstWord: number): boolean => {
    let fresh = 0;
    for (let word = firstWord; word < firstWord + COHORT_WORDS; word++) {
      reached[word] &= ~seen[word];
      seen[word] |= reached[word];
      fresh |= reached[word];
    }
    return fresh !== 0;
  };

  const setTwosBits = (firstWord: number, { occupied, region }: Cohort): void => {
    const blank = lowestBit(region);
    for (let word = 0; word < COHORT_WORDS; word++) {
      for (let ranks = reached[firstWord + word]; ranks !== 0; ranks &= ranks - 1) {
        const rank = word * 32 + lowestBit(ranks);
        const entry = firstEntry + space.entryOf((rank << 16) | occupied, blank);
        bits[entry >> 5] |= 1 << (entry & 31);
      }
    }
  };

  /** Adds to `next` all that is one move from a cohort's placings. Returns the effort. */
  const spread = (firstWord: number, cohort: Cohort): number => {
    const { reorder, rowOf, cohortOf, movesFrom } = space;
    let operations = 0;
    for (const { from, to } of movesFrom(cohort)) {
      const target = cohortOf(cohort.occupied ^ (1 << from) ^ (1 << to), from) * COHORT_WORDS;
      const row = rowOf(cohort.occupied, from, to);
      const keepsOrder = reorder[row] === 0;
      for (let word = 0; word < COHORT_WORDS; word++, operations++) {
        let ranks = reached[firstWord + word];
        if (keepsOrder) next[target + word] |= ranks;
        for (; !keepsOrder && ranks !== 0; ranks &= ranks - 1, operations++) {
          const rank = reorder[row + word * 32 + lowestBit(ranks)];
          next[target + (rank >> 5)] |= 1 << (rank & 31);
        }
      }
    }
    return operations >> 2;
  };

  reached[space.cohortOf(maskOf(tiles), 0) * COHORT_WORDS] = 1;
  for (let distance = 0, isGrowing = true; isGrowing; distance++) {
    isGrowing = false;
    let effort = 0;
    for (let index = 0; index < cohorts.length; index++, effort += 2) {
      if (settle(index * COHORT_WORDS)) {
        isGrowing = true;
        if (distance & 2) setTwosBits(index * COHORT_WORDS, cohorts[index]);
        effort += spread(index * COHORT_WORDS, cohorts[index]);
      }
      if (index % 256 === 255 || index === cohorts.length - 1) {
        yield effort;
        effort = 0;
      }
    }
    [reached, next] = [next, reached.fill(0)];
  }
}
