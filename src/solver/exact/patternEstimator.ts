import type { Board } from '../../engine/board';
import { mirrorBoard, mirrorCells } from '../frame';
import type { Estimator } from './estimator';
import type { PatternTable } from './patternTable';

/** More than the longest shortest solution of any board that has tables: 140 moves, on 2×8. */
const MAX_DEPTH = 256;

/** Where one pattern is now. */
interface Placing {
  readonly table: PatternTable;
  occupied: number;
  rank: number;
  distance: number;
}

/** The sum of the patterns' distances. A move updates only the pattern of its tile. */
class PatternSum implements Estimator {
  estimate = 0;
  private readonly placingOfTile: Placing[];
  private readonly history = new Int32Array(2 * MAX_DEPTH);
  private historyLength = 0;

  constructor(board: Board, tables: readonly PatternTable[]) {
    const placings = tables.map((table): Placing => {
      const { occupied, rank, distance } = table.locate(board);
      this.estimate += distance;
      return { table, occupied, rank, distance };
    });
    this.placingOfTile = board.tiles.map(
      (_, tile) => placings.find(({ table }) => table.tiles.includes(tile)) ?? placings[0],
    );
  }

  tryMove(tile: number, from: number, to: number, limit: number): boolean {
    const placing = this.placingOfTile[tile];
    const { table } = placing;
    const { space } = table;
    const occupied = placing.occupied ^ (1 << from) ^ (1 << to);
    const rank = space.reorder[space.reorderRow(placing.occupied, from, to) + placing.rank];
    const distance = table.distanceBeside(placing.distance, space.cohortOf(occupied, from), rank);
    const estimate = this.estimate + distance - placing.distance;
    if (estimate > limit) return false;
    this.history[this.historyLength++] = placing.rank;
    this.history[this.historyLength++] = placing.distance;
    this.estimate = estimate;
    placing.occupied = occupied;
    placing.rank = rank;
    placing.distance = distance;
    return true;
  }

  undo(tile: number, from: number, to: number): void {
    const placing = this.placingOfTile[tile];
    const distance = this.history[--this.historyLength];
    this.estimate += distance - placing.distance;
    placing.occupied ^= (1 << from) ^ (1 << to);
    placing.rank = this.history[--this.historyLength];
    placing.distance = distance;
  }
}

/** A square board's mirror image is as far from the goal, and gets a second opinion for free. */
class MirroredPatternSum implements Estimator {
  private readonly direct: PatternSum;
  private readonly image: PatternSum;
  private readonly mirror: Uint8Array;

  constructor(board: Board, tables: readonly PatternTable[]) {
    this.direct = new PatternSum(board, tables);
    this.image = new PatternSum(mirrorBoard(board), tables);
    this.mirror = Uint8Array.from(mirrorCells(board));
  }

  get estimate(): number {
    return Math.max(this.direct.estimate, this.image.estimate);
  }

  tryMove(tile: number, from: number, to: number, limit: number): boolean {
    const { direct, image, mirror } = this;
    if (!direct.tryMove(tile, from, to, limit)) return false;
    if (image.tryMove(mirror[tile], mirror[from], mirror[to], limit)) return true;
    direct.undo(tile, from, to);
    return false;
  }

  undo(tile: number, from: number, to: number): void {
    const { direct, image, mirror } = this;
    direct.undo(tile, from, to);
    image.undo(mirror[tile], mirror[from], mirror[to]);
  }
}

export function patternEstimator(board: Board, tables: readonly PatternTable[]): Estimator {
  return board.width === board.height
    ? new MirroredPatternSum(board, tables)
    : new PatternSum(board, tables);
}
