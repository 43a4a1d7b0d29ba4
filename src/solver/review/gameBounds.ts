import { BLANK, type Board } from '../../engine/board';
import type { Bounds } from '../bounds';
import { ConflictEstimator } from '../exact/conflictEstimator';
import { type Path, follow, stridesOf } from '../steps';

const UNKNOWN = 2 ** 30;

/** The bounds on the distance of every position in a game. */
export class GameBounds {
  readonly upper: Int32Array;
  readonly lower: Int32Array;
  readonly bestTiles: Uint16Array;
  reviewed = 0;
  /** Rises whenever something is learned. */
  version = 0;
  private readonly isReviewed: Uint8Array;
  private readonly moved: readonly number[];

  constructor(
    readonly start: Board,
    readonly path: Path,
  ) {
    const positions = path.length + 1;
    this.moved = follow(start, path).moved;
    this.lower = estimatesAlong(start, path);
    this.upper = this.lower.map((estimate) => (estimate === 0 ? 0 : UNKNOWN));
    this.bestTiles = new Uint16Array(positions);
    this.isReviewed = new Uint8Array(positions);
  }

  boardAt(index: number): Board {
    return follow(this.start, this.path.slice(0, index)).board;
  }

  isProven(index: number): boolean {
    return this.lower[index] === this.upper[index];
  }

  record(index: number, board: Board, { path, lower }: Bounds): void {
    this.lower[index] = Math.max(this.lower[index], lower);
    if (path.length < this.upper[index]) {
      this.upper[index] = path.length;
      this.bestTiles[index] = follow(board, path.slice(0, 1)).moved[0];
    }
    this.version++;
  }

  markReviewed(index: number): void {
    if (this.isReviewed[index]) return;
    this.isReviewed[index] = 1;
    this.reviewed++;
    this.version++;
  }

  /** Neighbours are one move apart, so what is known of one position bounds all the others. */
  spread(): void {
    const { upper, lower, bestTiles, moved } = this;
    const learn = (index: number, neighbour: number, tile: number): void => {
      lower[index] = Math.max(lower[index], lower[neighbour] - 1);
      if (upper[neighbour] >= upper[index]) return;
      upper[index] = upper[neighbour] + 1;
      bestTiles[index] = tile;
    };
    for (let move = 0; move < moved.length; move++) learn(move + 1, move, moved[move]);
    // This way last, so that the player's own move is named whenever it is as good as any.
    for (let move = moved.length - 1; move >= 0; move--) learn(move, move + 1, moved[move]);
  }
}

function estimatesAlong(start: Board, path: Path): Int32Array {
  const estimator = new ConflictEstimator(start);
  const strides = stridesOf(start);
  const estimates = new Int32Array(path.length + 1).fill(estimator.estimate);
  let blank = start.tiles.indexOf(BLANK);
  path.forEach((step, move) => {
    estimator.move(blank + strides[step], blank);
    blank += strides[step];
    estimates[move + 1] = estimator.estimate;
  });
  return estimates;
}
