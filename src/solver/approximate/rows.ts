import {
  type Puzzle,
  type View,
  blankCell,
  cornerView,
  follow,
  isHomeFrom,
  mirrorView,
  seenIn,
} from '../puzzle';
import { DOWN, type Path, RIGHT, LEFT, STEPS, UP } from '../steps';
import type { Work } from '../work';

/** A way to solve a board from the outside in. */
interface RowMethod {
  /**
   * Brings the bottom row home. The board is no wider than tall, and the blank's home is in a
   * higher row.
   */
  solveRow(puzzle: Puzzle): Work<Path>;
  /**
   * Tries to solve all that is left at once. On failure the path is empty or has `movesLeft` moves.
   */
  solveRest?(puzzle: Puzzle, movesLeft: number): Work<Path>;
  /** The work may stop short of the goal once it has made this many moves. */
  readonly limit?: number;
}

const WAYS_ROUND = [
  [RIGHT, DOWN, UP, LEFT],
  [DOWN, LEFT, RIGHT, UP],
];

/** A finished bottom row never moves again, which leaves a smaller puzzle of the same kind. */
export function* solveByRows(start: Puzzle, method: RowMethod): Work<Path> {
  const parts: Path[] = [];
  let movesLeft = method.limit ?? Infinity;
  let puzzle = start;
  let realSteps = STEPS;
  const turn = (view: View): void => {
    puzzle = seenIn(view, puzzle);
    realSteps = view.steps.map((step) => realSteps[step]);
  };
  const take = (path: Path): void => {
    parts.push(path.map((step) => realSteps[step]));
    movesLeft -= path.length;
    puzzle = follow(puzzle, path).puzzle;
  };
  const isOver = (): boolean => movesLeft <= 0 || isHomeFrom(puzzle, 0);
  while (!isOver()) {
    if (puzzle.width > puzzle.height) turn(mirrorView(puzzle));
    if (puzzle.blank > 0) turn(cornerView(puzzle, puzzle.blank));
    if (puzzle.height === 2) {
      take(turnSquare(puzzle));
      break;
    }
    if (!isHomeFrom(puzzle, puzzle.tiles.length - puzzle.width)) {
      if (method.solveRest) take(yield* method.solveRest(puzzle, movesLeft));
      if (isOver()) break;
      take(yield* method.solveRow(puzzle));
    }
    const { width, height, tiles, blank } = puzzle;
    puzzle = { width, height: height - 1, tiles: tiles.slice(0, -width), blank };
  }
  return ([] as number[]).concat(...parts);
}

/** On 2×2 the blank can only go round, one way or the other. */
function turnSquare(start: Puzzle): Path {
  const [one, other] = WAYS_ROUND.map((stepFromCell) => {
    const path: number[] = [];
    for (let puzzle = start; !isHomeFrom(puzzle, 0); puzzle = follow(start, path).puzzle) {
      path.push(stepFromCell[blankCell(puzzle)]);
    }
    return path;
  });
  return one.length <= other.length ? one : other;
}
