// Joins the boards of one answer into paths.

import { BLANK, type Board, isSameBoard, isSameSize, transposed } from '../engine/board';
import { cellDistance } from '../engine/distance';
import { IllegalArgumentError } from '../engine/errors';
import { GOAL_NAMES, goalBoard } from '../engine/goal';
import type { Statement } from '../notation/answer/statements';
import { formatSize } from '../notation/size';
import type { Question } from './verdict';

interface BoardPath {
  readonly line: number;
  readonly boards: Board[];
  skips?: boolean;
  /** The line of its last board, if a title calls that the goal. */
  goalLine?: number;
}

const GOAL_TITLE = /^\W*(?:the )?(?:goal|target|expected)(?![ _]?(?:reached|found))[ _]?\w*\W*$/i;
const TRACE = /\b(?:expand|explor|visit)(?:(?:e|ing)?\b|ed\W*$)|omitted|^(?:\. ?){3}|^…/i;

/**
 * A log may also print the start and the goal around its path, and those are left out.
 * @throws IllegalArgumentError for boards that are no path from the start.
 */
export function boardPathsIn(
  answer: readonly Statement[],
  { board: start, goal }: Question,
): BoardPath[] {
  const printed = answer.filter((each) => each.role === 'board');
  if (printed.length === 0) return [];
  // The answer may have aimed at a named goal instead.
  const goals = [...GOAL_NAMES, goal].map((each) => goalBoard(start, each));
  const isGoal = (board: Board): boolean => goals.some((each) => isSameBoard(each, board));
  const [first, second] = printed;
  const leavesGoal = printed.length > 2 && areOneMoveApart(first.board, second.board);
  if (leavesGoal && isGoal(first.board) && isSameBoard(printed[printed.length - 1].board, start)) {
    throw new IllegalArgumentError(
      `The boards from line ${first.line} on run from the goal back to the start: print them the other way round.`,
    );
  }
  // A program that stores its boards by columns prints the start that way too.
  const isTurned = isSameBoard(transposed(first.board), start);
  const paths: BoardPath[] = [];
  let path: BoardPath | undefined;
  for (const [at, statement] of answer.entries()) {
    if (statement.role !== 'board') continue;
    const { board: written, line } = statement;
    const board = isTurned ? transposed(written) : written;
    const last = path?.boards.at(-1) ?? start;
    const refuse = (cause: string): Error =>
      new IllegalArgumentError(`The board on line ${line} ${cause}.`);
    if (!isSameSize(board, start)) {
      throw refuse(`is ${formatSize(board)}, but the puzzle is ${formatSize(start)}`);
    }
    const isNext = areOneMoveApart(last, board);
    const isOver = !path || isGoal(last);
    if (isSameBoard(board, last) || (!isNext && isOver && isGoal(board))) continue;
    if (!isNext && isSameBoard(board, start)) {
      path = undefined;
    } else if (path && (isNext || !isOver)) {
      // A search goes back to a board that it has seen. A path that skips a move does not.
      const seen = isNext || path.skips ? [] : [start, ...path.boards];
      if (seen.some((each) => areOneMoveApart(each, board) || isSameBoard(each, board))) {
        throw refuse('goes back to an earlier one, as a search does: print only the final path');
      }
      path.skips ||= !isNext;
      path.boards.push(board);
    } else if (areOneMoveApart(start, board) || (!path && isSameBoard(first.board, start))) {
      paths.push((path = { line, boards: [board], skips: !areOneMoveApart(start, board) }));
    } else {
      throw refuse('is not one move from the start: print one path, from the start to the goal');
    }
    if (path) path.goalLine = at > 0 && GOAL_TITLE.test(answer[at - 1].text) ? line : undefined;
  }
  // What a search prints as it goes may leave boards out, so only a whole path is taken from it.
  const end = printed[printed.length - 1].line;
  const trace = answer.find(({ text, line }) => line < end && TRACE.test(text));
  if (trace && paths.some(({ skips, boards }) => skips || !isGoal(boards[boards.length - 1]))) {
    throw new IllegalArgumentError(
      `By line ${trace.line}, the boards are a part of a search or of a path: print the whole final path.`,
    );
  }
  return paths;
}

export function areOneMoveApart(a: Board, b: Board): boolean {
  const [from, to] = [a.tiles.indexOf(BLANK), b.tiles.indexOf(BLANK)];
  return (
    isSameSize(a, b) &&
    cellDistance(a, from, to) === 1 &&
    a.tiles.every((tile, cell) => cell === from || cell === to || tile === b.tiles[cell])
  );
}
