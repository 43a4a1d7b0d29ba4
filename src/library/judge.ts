// Decides which part of a text is the answer, and judges it. The worst mistake would be to call a
// right answer wrong. So any reading that arrives at a goal is accepted, and a failure is reported
// only when nothing else in the text could have been meant.

import { type Board, isSameBoard, transposed } from '../engine/board';
import { manhattanDistance } from '../engine/distance';
import { IllegalArgumentError } from '../engine/errors';
import { type Goal, isGameSolved } from '../engine/goal';
import { movableTiles, moveTile } from '../engine/moves';
import { isSolvable } from '../engine/solvability';
import type { MovePath } from '../notation/readPaths';
import { follow, routeThrough, routesOf } from './follow';
import { type WrittenMoves, chooseMoves, twoPaths } from './moveLists';
import { readAnswer } from './readAnswer';
import type { Check, Notation, Verdict } from './verdict';

export interface JudgeOptions {
  /** Reads the answer in this notation only. */
  readonly notation?: Notation;
  /** In the answer's boards, inner lists and flat lists run down the columns. */
  readonly columns?: boolean;
  /** The number of the answer's first line, when it is a part of a longer text. */
  readonly firstLine?: number;
}

/** When an answer fails, at most this many of its lines and other paths are tried by themselves. */
const MOST_PARTS = 30;
const LONGEST_IN_PARTS = 20_000;

/**
 * A verdict for each way to read the answer, the best first: the one that solves, else the one that
 * stays legal longer, else the one that ends nearer the goal, else the blank's directions, which
 * most university courses use.
 * @throws IllegalArgumentError for a text that is no answer, is ambiguous, or is too long.
 */
export function judge(
  start: Board,
  goal: Goal,
  text: string,
  options: JudgeOptions = {},
): Verdict[] {
  const { notation: only } = options;
  const answer = readAnswer(text, start, options);
  const moves = chooseMoves(answer, start.tiles.length - 1);
  const allows = (notation: Notation): boolean => (only ?? notation) === notation;
  const claim = (check: Omit<Check, 'solves'>): Verdict[] => [
    {
      check: { solves: false, ...check },
      tiles: [],
      end: start,
      solvable: isSolvable(start, goal),
    },
  ];

  const boards = allows('boards')
    ? walkOf(answer.boards, start, goal, !moves.path && !moves.doubt)
    : [];
  const byBoards = boards.length > 0 ? follow(start, goal, routeThrough(boards)) : undefined;
  const byMoves = followMoves(start, goal, moves, only);
  const hasMoves = byMoves.length > 0 && loneNumberOf(moves) === undefined;
  // A start and a goal that are one move apart may only repeat the problem above the moves.
  if (byBoards && arrives(byBoards) && (boards.length > 1 || !hasMoves)) return [byBoards];
  if (byMoves.some(arrives)) return byMoves;
  if (answer.saysUnsolvable && allows('unsolvable')) {
    return claim({ notation: 'unsolvable', length: 0, claimIsRight: !isSolvable(start, goal) });
  }
  if (only === 'unsolvable') throw refuse('The answer does not say that there is no solution.');

  if (answer.misfit) throw refuse(answer.misfit);
  if (byBoards && (!hasMoves || (boards.length > 1 && byBoards.tiles.length > 0))) {
    refuseOtherWalks(start, goal, answer.boards);
    return [byBoards];
  }
  if (only === 'boards') throw refuse('The answer has no boards.');
  if (moves.doubt) throw refuse(moves.doubt);
  const length = loneNumberOf(moves);
  if (length !== undefined && allows('length')) {
    const isWrong = !isSolvable(start, goal);
    return claim({ notation: 'length', length, ...(isWrong && { claimIsRight: false }) });
  }
  if (byMoves.length > 0) {
    refuseOtherPaths(start, goal, moves);
    return byMoves;
  }
  if (only && moves.path) throw refuse(`The answer is not written ${describeNotation(only)}.`);
  if (!isGameSolved(start, goal)) throw refuse('The solution has no moves.');
  const [, , still] = routeThrough([]);
  return [follow(start, goal, [only ?? 'tile-directions', 0, still])];
}

/**
 * Negative if `a` is the better reading. It is 0 when both get equally far, so that only the
 * positions on which they end can tell them apart.
 */
export function compareLegality(a: Verdict, b: Verdict): number {
  const rank = ({ check }: Verdict): number => (check.solves ? 2 : check.reaches ? 1 : 0);
  const reach = ({ check }: Verdict): number => check.firstIllegalMove ?? Number.MAX_SAFE_INTEGER;
  return rank(b) - rank(a) || reach(b) - reach(a);
}

function arrives({ check }: Verdict): boolean {
  return check.solves || check.reaches !== undefined;
}

function followMoves(start: Board, goal: Goal, moves: WrittenMoves, only?: Notation): Verdict[] {
  const distance = ({ end }: Verdict): number => manhattanDistance(end, goal);
  return moves.lists
    .flatMap((list) => routesOf(list, only))
    .map((route) => follow(start, goal, route))
    .sort((a, b) => compareLegality(a, b) || distance(a) - distance(b));
}

function loneNumberOf({ path }: WrittenMoves): number | undefined {
  return path?.moves.length === 1 && typeof path.moves[0] === 'number' ? path.moves[0] : undefined;
}

/**
 * The boards that stand for moves. A log may also print the start and the goal before and after
 * them, and those are left out.
 * @param isAll Whether the answer has nothing but boards.
 */
function walkOf(
  boards: readonly Board[],
  start: Board,
  goal: Goal,
  isAll: boolean,
): readonly Board[] {
  // A program that stores its boards by columns prints the start that way too.
  if (boards.length > 0 && isSameBoard(transposed(boards[0]), start)) {
    boards = boards.map(transposed);
  }
  const isEnd = (board: Board): boolean => isSameBoard(board, start) || isGameSolved(board, goal);
  const first = boards.findIndex((board) => !isEnd(board));
  if (first < 0) {
    const isOneMove = movableTiles(start).some((tile) => isGameSolved(moveTile(start, tile), goal));
    return isOneMove || isAll
      ? boards.filter((board) => !isSameBoard(board, start)).slice(0, 1)
      : [];
  }
  const last = boards.findLastIndex((board) => !isEnd(board));
  const isArrival = boards.length > last + 1 && isGameSolved(boards[last + 1], goal);
  return boards.slice(first, isArrival ? last + 2 : undefined);
}

/** Refuses boards that fail as they stand, but solve the puzzle backwards or from a later start. */
function refuseOtherWalks(start: Board, goal: Goal, boards: readonly Board[]): void {
  const solves = (walk: readonly Board[]): boolean =>
    follow(start, goal, routeThrough(walk.filter((board) => !isSameBoard(board, start)))).check
      .solves;
  const again = boards.findLastIndex((board) => isSameBoard(board, start));
  if (again > 0 && solves(boards.slice(again))) {
    throw refuse(`The boards start again at board ${again + 1}: give one answer at a time.`);
  }
  if (boards.length > 2 && solves(boards.toReversed())) {
    throw refuse('The boards run from the goal back to the start: give them the other way round.');
  }
}

/** Refuses a path that fails when a part of it, or another path in the text, solves the puzzle. */
function refuseOtherPaths(start: Board, goal: Goal, { path, others }: WrittenMoves): void {
  if (!path) return;
  const solves = (moves: MovePath['moves']): boolean => {
    const tiles = moves.filter((move) => typeof move === 'number');
    const directions = moves.filter((move) => typeof move === 'string');
    const routes = routesOf(tiles.length > directions.length ? { tiles } : { directions });
    return routes.some((route) => follow(start, goal, route).check.solves);
  };
  for (const each of [path, ...others.slice(0, MOST_PARTS)]) {
    const { moves, line, breaks } = each;
    if (each !== path && solves(moves)) throw refuse(twoPaths(path.line, line));
    const tried = moves.length > LONGEST_IN_PARTS ? [] : breaks.slice(0, MOST_PARTS);
    for (const [at, { index, line: next }] of tried.entries()) {
      const parts = [
        moves.slice(0, index),
        moves.slice(index),
        moves.slice(index, breaks.at(at + 1)?.index),
      ];
      if (parts.some(solves)) throw refuse(twoPaths(line, next));
    }
  }
}

function describeNotation(notation: Notation): string {
  return notation === 'length' ? 'as one number' : `in ${notation.replace('-', ' ')}`;
}

function refuse(cause: string): IllegalArgumentError {
  return new IllegalArgumentError(cause);
}
