import type { Board } from '../../engine/board';
import { searchWithin } from '../approximate/shorten';
import type { Puzzle } from '../puzzle';
import { MILLISECOND, type Work, runFor } from '../work';
import { type BeamResult, positionEffort, searchStage } from './beam';
import { type Group, lowerBound } from './groups';
import { type Placing, type Region, noWay, tilesAlong } from './region';
import { UNREACHABLE } from './table';

export interface StageWay {
  /** The tiles to move, in order. */
  readonly tiles: readonly number[];
  /** Whether it is proven that no way which leaves the locked tiles alone is shorter. */
  readonly optimal: boolean;
}

/** A narrow beam runs first. The length of its way lets the wider beams drop more placings. */
export const FIRST_WIDTH = 100;
/** This bounds the memory, at about 40 MB. */
const MAX_WIDTH = 200_000;
/**
 * When the best way exceeds the lower bound by more than this, a proof would need too wide a beam.
 */
const PROVABLE_GAP = 18;
/**
 * A rectangle with more cells is too large to prove, and the whole-board beam finds shorter ways on
 * it.
 */
const MAX_PROVABLE_RECTANGLE = 12;
/** No stage needs more moves than this for each cell that it may use. */
const MAX_MOVES_PER_CELL = 30;
export const DEFAULT_BUDGET = 800 * MILLISECOND;

/** Searches one stage, from any board on which its locked tiles are in place. */
export class StageSearch {
  constructor(
    private readonly region: Region,
    private readonly groups: readonly Group[],
  ) {}

  /** Whether one table holds the whole stage, so that the narrowest beam finds a shortest way. */
  get isExact(): boolean {
    return this.groups.length === 1;
  }

  /**
   * @param budget The effort for beams. As much again may go into a proof.
   * @param known A way to fall back on, since a beam can fail.
   */
  *shortestWay(board: Board, budget: number, known?: readonly number[]): Work<StageWay> {
    const start = this.region.placingOn(board);
    const least = lowerBound(this.region, this.groups, start);
    if (least === UNREACHABLE) throw noWay();
    let tiles = least === 0 ? [] : known;
    let optimal = tiles?.length === least;
    const limit = (): number => tiles?.length ?? MAX_MOVES_PER_CELL * this.region.cells.length;
    const beam = (width: number): Work<BeamResult> => this.beam(start, width, limit());
    function* tryWidth(width: number): Work {
      if (optimal) return;
      const { path, isComplete } = yield* beam(width);
      if (path) tiles = tilesAlong(board, path);
      optimal = isComplete || tiles?.length === least;
    }
    yield* tryWidth(this.isExact ? 1 : FIRST_WIDTH);
    const width = this.widthFor(budget, limit());
    if (width > FIRST_WIDTH) yield* tryWidth(width);
    const isProvable = limit() - least <= PROVABLE_GAP && !this.largeRectangleOf(start);
    if (isProvable && width < MAX_WIDTH) yield* runFor(budget, tryWidth(MAX_WIDTH));
    if (!tiles) throw noWay();
    return { tiles, optimal };
  }

  /** A way of fewer than `limit` moves, if one beam of that width finds it. */
  *shorterWay(board: Board, width: number, limit: number): Work<readonly number[] | undefined> {
    const start = this.region.placingOn(board);
    const least = lowerBound(this.region, this.groups, start);
    if (least >= limit) return undefined;
    const path = least === 0 ? [] : (yield* this.beam(start, width, limit)).path;
    return path && tilesAlong(board, path);
  }

  /** The width at which a beam spends about `budget` to go `length` moves deep. */
  widthFor(budget: number, length: number): number {
    return Math.min(MAX_WIDTH, Math.floor(budget / (length * positionEffort(this.groups))));
  }

  private *beam(start: Placing, width: number, limit: number): Work<BeamResult> {
    const puzzle = this.largeRectangleOf(start);
    if (!puzzle) return yield* searchStage(this.region, this.groups, start, width, limit);
    const path = yield* searchWithin(puzzle, width, limit);
    return { path: path.length < limit ? path : undefined, isComplete: false };
  }

  private largeRectangleOf(start: Placing): Puzzle | undefined {
    const isLarge = this.region.cells.length > MAX_PROVABLE_RECTANGLE;
    return isLarge ? this.region.puzzleOf(start) : undefined;
  }
}
