import type { Size } from '../../engine/board';
import { OFF_BOARD, neighbourTable } from '../steps';
import { MILLISECOND, type Work } from '../work';
import { countOrders, reorderTable } from './orders';

/** Sets of cells are 16-bit masks. */
export const MAX_PATTERN_CELLS = 16;

/** A pattern tile moving, as seen from a cohort. */
export interface CohortMove {
  readonly cohort: number;
  /** Where its row starts in `reorder`. */
  readonly reorderRow: number;
  readonly keepsOrder: boolean;
}

/**
 * Numbers the ways to place a few tiles, the pattern, among others that all look alike. A placing
 * is a cohort and a rank. The cohort is the cells that the pattern occupies, with the region of
 * the others that holds the blank (Clausecker and Reinefeld 2019). The rank is the tiles' order.
 */
export class PatternSpace {
  readonly rankCount: number;
  /** A table gives each cohort this many 32-bit words, one bit a rank. */
  readonly cohortWords: number;
  readonly reorder: Uint16Array;
  /** The cells of each cohort's pattern, and those that its blank can reach. */
  private readonly occupied: number[] = [];
  private readonly regions: number[] = [];
  private readonly cohorts: Uint16Array;
  private readonly neighbours: Int16Array;

  private constructor(
    readonly size: Size,
    private readonly tileCount: number,
  ) {
    this.rankCount = countOrders(tileCount);
    this.cohortWords = Math.ceil(this.rankCount / 32);
    this.reorder = reorderTable(tileCount);
    this.cohorts = new Uint16Array(MAX_PATTERN_CELLS << (size.width * size.height));
    this.neighbours = neighbourTable(size);
  }

  static *create(size: Size, tileCount: number): Work<PatternSpace> {
    const space = new PatternSpace(size, tileCount);
    yield 8 * space.reorder.length;
    for (let occupied = 0; occupied < 1 << (size.width * size.height); occupied++) {
      if (countBits(occupied) === tileCount) space.addCohorts(occupied);
      if (occupied % 4096 === 0) yield MILLISECOND / 2;
    }
    return space;
  }

  get cohortCount(): number {
    return this.occupied.length;
  }

  cohortOf(occupied: number, blank: number): number {
    return this.cohorts[occupied * MAX_PATTERN_CELLS + blank];
  }

  /** The row of `reorder` for a tile that leaves one of the `occupied` cells. */
  reorderRow(occupied: number, from: number, to: number): number {
    const placeBefore = countBits(occupied & ((1 << from) - 1));
    const placeAfter = countBits((occupied ^ (1 << from)) & ((1 << to) - 1));
    return (placeBefore * this.tileCount + placeAfter) * this.rankCount;
  }

  movesFrom(cohort: number): CohortMove[] {
    const occupied = this.occupied[cohort];
    const moves: CohortMove[] = [];
    for (let rest = this.regions[cohort]; rest !== 0; rest &= rest - 1) {
      const to = lowestBit(rest);
      for (let step = 0; step < 4; step++) {
        const from = this.neighbours[to * 4 + step];
        if (from === OFF_BOARD || (occupied & (1 << from)) === 0) continue;
        const reorderRow = this.reorderRow(occupied, from, to);
        moves.push({
          cohort: this.cohortOf(occupied ^ (1 << from) ^ (1 << to), from),
          reorderRow,
          keepsOrder: this.reorder[reorderRow] === 0,
        });
      }
    }
    return moves;
  }

  /** Flood-fills the free cells: each region makes a cohort. */
  private addCohorts(occupied: number): void {
    let free = ((1 << (this.size.width * this.size.height)) - 1) ^ occupied;
    while (free !== 0) {
      let region = 0;
      for (let edge = free & -free; edge !== 0; edge &= free) {
        const cell = lowestBit(edge);
        region |= 1 << cell;
        free ^= 1 << cell;
        this.cohorts[occupied * MAX_PATTERN_CELLS + cell] = this.cohortCount;
        for (let step = 0; step < 4; step++) {
          const neighbour = this.neighbours[cell * 4 + step];
          if (neighbour !== OFF_BOARD) edge |= 1 << neighbour;
        }
      }
      this.occupied.push(occupied);
      this.regions.push(region);
    }
  }
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Of 16 bits: adds them up in pairs, then fours, then eights. */
function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}
