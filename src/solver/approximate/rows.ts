import { BLANK, type Board } from '../../engine/board';
import { isHomeFrom, mirrorBoard } from '../frame';
import { DOWN, type Path, RIGHT, LEFT, UP, follow, mirrorStep } from '../steps';
import type { Work } from '../work';

/** A way to solve a board from the outside in. */
export interface RowMethod {
  /** Brings the bottom row home, on a board that is at least as tall as it is wide. */
  solveRow(board: Board): Work<Path>;
  /** Solves all that is left at once, if it can. */
  solveRest?(board: Board): Work<Path | undefined>;
}

const WAYS_ROUND = [
  [RIGHT, DOWN, UP, LEFT],
  [DOWN, LEFT, RIGHT, UP],
];

/** A finished bottom row never moves again, which leaves a smaller puzzle of the same kind. */
export function* solveByRows(start: Board, method: RowMethod): Work<Path> {
  const parts: Path[] = [];
  let board = start;
  let isMirrored = false;
  for (;;) {
    if (board.width > board.height) [board, isMirrored] = [mirrorBoard(board), !isMirrored];
    const rest =
      board.height === 2 ? turnSquare(board) : method.solveRest && (yield* method.solveRest(board));
    const path = rest ?? (yield* method.solveRow(board));
    parts.push(isMirrored ? path.map(mirrorStep) : path);
    if (rest) return ([] as number[]).concat(...parts);
    const { width, height, tiles } = follow(board, path).board;
    board = { width, height: height - 1, tiles: tiles.slice(0, -width) };
  }
}

/** On 2×2 the blank can only go round, one way or the other. */
function turnSquare(start: Board): Path {
  const [one, other] = WAYS_ROUND.map((stepFromCell) => {
    const path: number[] = [];
    for (let board = start; !isHomeFrom(board, 0); board = follow(start, path).board) {
      path.push(stepFromCell[board.tiles.indexOf(BLANK)]);
    }
    return path;
  });
  return one.length <= other.length ? one : other;
}
