import { type Board, CLASSIC_SIZE, boardFromColumns, isSameSize, toColumns } from './board';
import { IllegalArgumentError, quote } from './errors';
import { moveTile, tileInCell } from './moves';

/** The 4×4 puzzle, played by coordinates. `grid[x][y]` is x cells across and y cells down. */
export class FifteenPuzzle {
  #board: Board;
  readonly #display?: (grid: number[][]) => void;

  /**
   * @param initialGrid Four columns that hold 0 … 15 once each; 0 is the blank.
   * @param display Called with the grid now, and after each move.
   * @throws IllegalArgumentError for any other grid.
   */
  constructor(initialGrid: readonly (readonly number[])[], display?: (grid: number[][]) => void) {
    const board = boardFromColumns(initialGrid);
    if (!isSameSize(board, CLASSIC_SIZE)) {
      throw new IllegalArgumentError(`The grid must be 4x4, not ${board.width}x${board.height}.`);
    }
    if (display !== undefined && typeof display !== 'function') {
      throw new IllegalArgumentError(`display must be a function, not ${quote(display)}.`);
    }
    this.#board = board;
    this.#display = display;
    display?.(this.getGrid());
  }

  /** @throws IllegalArgumentError unless the cell holds a tile that is beside the blank. */
  moveTile(x: number, y: number): void {
    this.#board = moveTile(this.#board, tileInCell(this.#board, x, y));
    this.#display?.(this.getGrid());
  }

  /** A copy of the grid. */
  getGrid(): number[][] {
    return toColumns(this.#board);
  }
}
