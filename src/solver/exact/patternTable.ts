import { BLANK, type Board, cellOf } from '../../engine/board';
import type { Work } from '../work';
import { rankOf } from './orders';
import { type PatternSpace, lowestBit } from './patternSpace';

/**
 * For every placing of a pattern, how many moves its own tiles need to get home. No move counts
 * for two patterns, so their distances add up to a lower bound (Korf and Felner 2002).
 *
 * Only the twos bit of a distance is stored. A move changes the distance by exactly one, and
 * d − 1 and d + 1 always differ in that bit.
 */
export class PatternTable {
  constructor(
    readonly space: PatternSpace,
    readonly tiles: readonly number[],
    readonly bits: Int32Array,
  ) {}

  /** Breadth-first search from the goal, over sets of placings that hold one bit for each. */
  static *build(space: PatternSpace, tiles: readonly number[]): Work<PatternTable> {
    const words = space.cohortCount * space.cohortWords;
    const [bits, seen] = [new Int32Array(words), new Int32Array(words)];
    let [reached, next] = [new Int32Array(words), new Int32Array(words)];
    reached[goalCohort(space, tiles) * space.cohortWords] = 1;
    for (let distance = 0, isGrowing = true; isGrowing; distance++) {
      isGrowing = false;
      for (let cohort = 0, effort = 0; cohort < space.cohortCount; cohort++) {
        let fresh = 0;
        const first = cohort * space.cohortWords;
        for (let word = first; word < first + space.cohortWords; word++) {
          fresh |= reached[word] &= ~seen[word];
          seen[word] |= reached[word];
          if (distance & 2) bits[word] |= reached[word];
        }
        if (fresh !== 0) isGrowing = true;
        effort += fresh === 0 ? 2 : spread(space, cohort, reached, next);
        if (cohort % 256 === 0) {
          yield effort;
          effort = 0;
        }
      }
      [reached, next] = [next, reached.fill(0)];
    }
    return new PatternTable(space, tiles, bits);
  }

  /** The distance of a placing, given that of a placing one move away. */
  distanceBeside(distance: number, cohort: number, rank: number): number {
    return distance + 1 - ((this.twosBit(cohort, rank) ^ (distance + 1)) & 2);
  }

  /** Finds the pattern on a board, and its whole distance by walking downhill to the goal. */
  locate(board: Board): { occupied: number; rank: number; distance: number } {
    const { space, tiles } = this;
    const cells = tiles.map((tile) => board.tiles.indexOf(tile));
    const occupied = maskOf(cells);
    const startRank = rankOf(board.tiles.filter((tile) => tiles.includes(tile)));
    let cohort = space.cohortOf(occupied, board.tiles.indexOf(BLANK));
    let rank = startRank;
    // Each move takes a tile to the other colour of a chessboard, which gives the ones bit.
    const colours = [...cells, ...tiles].map((cell) => cellOf(board, cell));
    const lowBits = this.twosBit(cohort, rank) + (colours.reduce((n, c) => n + c.x + c.y, 0) & 1);
    let distance = 0;
    for (const goal = goalCohort(space, tiles); cohort !== goal || rank !== 0; distance++) {
      const wanted = (lowBits - distance - 1) & 2;
      const downhill = space
        .movesFrom(cohort)
        .find(
          (move) => this.twosBit(move.cohort, space.reorder[move.reorderRow + rank]) === wanted,
        );
      if (!downhill) throw new Error('A table of the solver is damaged.');
      [cohort, rank] = [downhill.cohort, space.reorder[downhill.reorderRow + rank]];
    }
    return { occupied, rank: startRank, distance };
  }

  private twosBit(cohort: number, rank: number): number {
    return ((this.bits[cohort * this.space.cohortWords + (rank >> 5)] >> (rank & 31)) & 1) << 1;
  }
}

/** Adds to `next` all that is one move from a cohort's `reached` placings. Returns the effort. */
function spread(space: PatternSpace, from: number, reached: Int32Array, next: Int32Array): number {
  const { cohortWords, reorder } = space;
  let operations = 0;
  for (const { cohort, reorderRow, keepsOrder } of space.movesFrom(from)) {
    const target = cohort * cohortWords;
    for (let word = 0; word < cohortWords; word++, operations++) {
      const ranks = reached[from * cohortWords + word];
      if (keepsOrder) {
        next[target + word] |= ranks;
        continue;
      }
      for (let rest = ranks; rest !== 0; rest &= rest - 1, operations++) {
        const rank = reorder[reorderRow + word * 32 + lowestBit(rest)];
        next[target + (rank >> 5)] |= 1 << (rank & 31);
      }
    }
  }
  return operations >> 2;
}

function goalCohort(space: PatternSpace, tiles: readonly number[]): number {
  return space.cohortOf(maskOf(tiles), 0);
}

function maskOf(cells: readonly number[]): number {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}
