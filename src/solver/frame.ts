import { BLANK, type Board, type Size } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';
import { type Goal, goalBoard } from '../engine/goal';
import { isSolvable } from '../engine/solvability';
import { type Puzzle, type View, blankCell, cornerView, follow, isHomeFrom } from './puzzle';
import { OFF_BOARD, type Path, STEPS, neighbourTable } from './steps';

/**
 * Translates between the player's boards and moves and the form that the searches use. There each
 * tile is named after its home cell, so goals differ only in the blank's home, and the board is
 * flipped to bring that home into the top left quarter.
 */
export class Frame {
  private readonly view: View;
  /**
   * `names` gives the searches' name for each of the player's tile numbers, and `numbers` the
   * reverse.
   */
  private readonly names: number[] = [];
  private readonly numbers: number[];

  constructor(
    size: Size,
    private readonly goal: Goal,
  ) {
    const { tiles } = goalBoard(size, goal);
    this.view = cornerView(size, tiles.indexOf(BLANK));
    // A flip is its own inverse, so `view.cells` also leads from the view back to the board.
    this.numbers = this.view.cells.map((cell) => tiles[cell]);
    this.numbers.forEach((tile, name) => (this.names[tile] = name));
  }

  puzzleOf(board: Board): Puzzle {
    if (!isSolvable(board, this.goal)) {
      throw new IllegalArgumentError(`This position cannot reach the ${this.goal} goal.`);
    }
    const tiles = this.view.cells.map((cell) => this.names[board.tiles[cell]]);
    return { width: board.width, height: board.height, tiles, blank: this.names[BLANK] };
  }

  numbersOf(names: Iterable<number>): number[] {
    return Array.from(names, (name) => this.numbers[name]);
  }

  /** The path that moves the player's `moved` tiles. */
  pathOf(start: Puzzle, moved: readonly number[]): Path {
    const tiles = [...start.tiles];
    const neighbours = neighbourTable(start);
    let blank = blankCell(start);
    return moved.map((tile, index) => {
      for (const step of STEPS) {
        const cell = neighbours[blank * 4 + step];
        if (cell === OFF_BOARD || this.numbers[tiles[cell]] !== tile) continue;
        tiles[blank] = tiles[cell];
        blank = cell;
        return step;
      }
      throw new IllegalArgumentError(
        `Move ${index + 1} is illegal: ${quote(tile)} is not a tile beside the blank.`,
      );
    });
  }

  solutionOf(start: Puzzle, moved: readonly number[]): Path {
    const path = isHomeFrom(start, 0) ? [] : this.pathOf(start, moved);
    if (isHomeFrom(follow(start, path).puzzle, 0)) return path;
    throw new IllegalArgumentError('Those moves do not reach the goal.');
  }
}
