import { cellOf } from '../../engine/board';
import { hashOf } from '../hash';
import { type Puzzle, blankCell } from '../puzzle';
import { NO_TILE, SQUARES, squareOf } from './guide';

/** Positions at one depth, in parallel arrays. A move is `parent * 4 + step`. */
class Layer {
  count = 0;
  readonly moves: Int32Array;
  readonly scores: Int32Array;
  readonly hashes: Int32Array;

  constructor(capacity: number) {
    this.moves = new Int32Array(capacity);
    this.scores = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
  }
}

/**
 * The paths to all the positions of a layer, as the squares that the blank visits. Each path equals
 * the one before it up to the depth in `forks`, so `squares` holds only the rest. That is about six
 * squares for each path, however deep the search is.
 */
class Paths {
  length = 0;
  squares = new Int16Array(0);
  readonly forks: Uint16Array;

  constructor(capacity: number) {
    this.forks = new Uint16Array(capacity);
  }

  clear(room: number): void {
    this.length = 0;
    if (this.squares.length < room) this.squares = new Int16Array(Math.ceil(1.5 * room));
  }
}

/**
 * The state of a beam. It does not keep a board for each position. It keeps one board, and moves
 * that from position to position along their paths.
 */
export class Tree {
  depth = 0;
  readonly layer: Layer;
  readonly children: Layer;
  paths: Paths;
  parentPaths: Paths;
  /** All the parents share their paths up to this depth. */
  trunk = 0;

  /**
   * The one board: the tile on each square, and the square of each tile. The blank is not recorded.
   */
  readonly tiles = new Int16Array(SQUARES).fill(NO_TILE);
  readonly squares = new Int16Array(SQUARES).fill(SQUARES - NO_TILE);
  /** The path that the board has taken, its length, and the path of the next position. */
  readonly taken: Int16Array;
  takenDepth = 0;
  readonly wanted: Int16Array;

  /** How far the walk has come in the layer, among the parents and in their paths. */
  visited = 0;
  parentsRead = 0;
  squaresRead = 0;
  lowestFork = 0;
  bestChild = 0;

  constructor(puzzle: Puzzle, width: number, maxLength: number) {
    // The spare entries are for the root's fourth child, and for a write that is not kept.
    this.layer = new Layer(width + 1);
    this.children = new Layer(3 * width + 1);
    this.paths = new Paths(width);
    this.parentPaths = new Paths(width);
    this.taken = new Int16Array(maxLength + 1);
    this.wanted = new Int16Array(maxLength + 1);
    this.taken[0] = this.wanted[0] = squareOf(cellOf(puzzle, blankCell(puzzle)));
    this.layer.count = 1;
    puzzle.tiles.forEach((tile, index) => {
      if (tile === puzzle.blank) return;
      const [home, cell] = [cellOf(puzzle, tile), cellOf(puzzle, index)];
      this.tiles[squareOf(cell)] = squareOf(home);
      this.squares[squareOf(home)] = squareOf(cell);
      // The hash is a weighted sum of the tiles' shifts from home, so the goal's hash is 0.
      this.layer.hashes[0] +=
        hashOf(tile, 0) * (cell.y - home.y) + hashOf(tile, 1) * (cell.x - home.x);
    });
  }
}
