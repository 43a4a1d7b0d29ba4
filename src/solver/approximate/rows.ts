import type { Board } from '../../engine/board';
import { mirrorBoard } from '../frame';
import { type Path, follow, mirrorStep } from '../steps';
import type { Work } from '../work';

/** A way to solve a board from the outside in. */
export interface RowMethod {
  /** The most cells that `solveCore` takes on. */
  readonly coreCells: number;
  /** Brings the bottom row home, on a board that is at least as tall as it is wide. */
  solveRow(board: Board): Work<Path>;
  solveCore(board: Board): Work<Path>;
}

/** A finished bottom row never moves again, which leaves a smaller puzzle of the same kind. */
export function* solveByRows(start: Board, method: RowMethod): Work<Path> {
  const parts: Path[] = [];
  let board = start;
  let isMirrored = false;
  const add = (path: Path): number => parts.push(isMirrored ? path.map(mirrorStep) : path);
  while (board.tiles.length > method.coreCells) {
    if (board.width > board.height) {
      board = mirrorBoard(board);
      isMirrored = !isMirrored;
    }
    const path = yield* method.solveRow(board);
    add(path);
    const { width, height, tiles } = follow(board, path).board;
    board = { width, height: height - 1, tiles: tiles.slice(0, -width) };
  }
  add(yield* method.solveCore(board));
  return ([] as number[]).concat(...parts);
}
