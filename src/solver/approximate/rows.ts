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
export interface RowMethod {
  /** Brings the bottom row home. The board is no wider than tall, and the blank belongs above. */
  solveRow(puzzle: Puzzle): Work<Path>;
  /** Solves all that is left at once, if it can. */
  solveRest?(puzzle: Puzzle): Work<Path | undefined>;
}

const WAYS_ROUND = [
  [RIGHT, DOWN, UP, LEFT],
  [DOWN, LEFT, RIGHT, UP],
];

/** A finished bottom row never moves again, which leaves a smaller puzzle of the same kind. */
export function* solveByRows(start: Puzzle, method: RowMethod): Work<Path> {
  const parts: Path[] = [];
  let puzzle = start;
  let realSteps = STEPS;
  const turn = (view: View): void => {
    puzzle = seenIn(view, puzzle);
    realSteps = view.steps.map((step) => realSteps[step]);
  };
  for (;;) {
    if (puzzle.width > puzzle.height) turn(mirrorView(puzzle));
    if (puzzle.blank > 0) turn(cornerView(puzzle, puzzle.blank));
    const rest =
      puzzle.height === 2
        ? turnSquare(puzzle)
        : method.solveRest && (yield* method.solveRest(puzzle));
    const path = rest ?? (yield* method.solveRow(puzzle));
    parts.push(path.map((step) => realSteps[step]));
    if (rest) return ([] as number[]).concat(...parts);
    const { width, height, tiles, blank } = follow(puzzle, path).puzzle;
    puzzle = { width, height: height - 1, tiles: tiles.slice(0, -width), blank };
  }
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
