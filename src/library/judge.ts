// Follows an answer on the board, in each way that it can be read.

import { BLANK, type Board, isSameBoard } from '../engine/board';
import { manhattanDistance } from '../engine/distance';
import { IllegalArgumentError, quote } from '../engine/errors';
import { type Goal, isGameSolved } from '../engine/goal';
import { DIRECTION_NAMES, type Direction, OPPOSITE, whyTileCannotMove } from '../engine/moves';
import { isSolvable } from '../engine/solvability';
import { Walk } from '../engine/walk';
import { listed } from '../engine/words';
import { formatPosition } from '../notation/position';
import { readAnswer } from '../notation/readAnswer';
import type { MoveList } from '../notation/readMoveLists';

const NOTATIONS = [
  'tile-numbers',
  'tile-directions',
  'blank-directions',
  'boards',
  'unsolvable',
] as const;
export type Notation = (typeof NOTATIONS)[number];

export interface Check {
  solves: boolean;
  notation: Notation;
  length: number;
  /** Counted from 1. */
  firstIllegalMove?: number;
  /** When proven. */
  shortest?: number;
  /** For an answer that says there is no solution. */
  claimIsRight?: boolean;
}

export interface Verdict {
  check: Check;
  /** The tiles that move, up to the first illegal move. */
  tiles: number[];
  end: Board;
  /** Why that move is illegal, and the tile that it is about. */
  fault?: { cause: string; tile?: number };
  /** The move that first reached the goal, when the answer went on from there. */
  passedGoalAt?: number;
  /** False when no answer could work. */
  solvable: boolean;
}

export interface JudgeOptions {
  /** Reads the answer in this notation only. */
  readonly notation?: Notation;
  /** The number of the answer's first line, when it is a part of a longer text. */
  readonly firstLine?: number;
}

/** Makes one move of an answer and gives its tile, or else says why it is illegal. */
type Mover = (walk: Walk, index: number) => number | NonNullable<Verdict['fault']>;

const EDGES: Readonly<Record<Direction, string>> = { ...DIRECTION_NAMES, U: 'top', D: 'bottom' };

export function parseNotation(value: unknown): Notation {
  const notation = NOTATIONS.find((each) => each === value);
  if (notation) return notation;
  throw new IllegalArgumentError(
    `The notation is ${listed(NOTATIONS, 'or')}, not ${quote(value)}.`,
  );
}

/**
 * A verdict for each reading, the best first: the one that solves, else the one that stays legal
 * longer, else the one that ends nearer the goal, else the blank's, which courses use.
 * @throws IllegalArgumentError for a text that is no answer, or is too long.
 */
export function judge(
  start: Board,
  goal: Goal,
  text: string,
  options: JudgeOptions = {},
): Verdict[] {
  const { notation: only, firstLine } = options;
  const kind = only === 'unsolvable' ? 'claim' : only === 'boards' ? only : only && 'moves';
  const answer = readAnswer(text, start, kind, firstLine);
  const solvable = isSolvable(start, goal);
  if (answer.kind === 'claim') {
    const check = {
      solves: false,
      notation: 'unsolvable',
      length: 0,
      claimIsRight: !solvable,
    } as const;
    return [{ check, tiles: [], end: start, solvable }];
  }
  if (answer.kind === 'boards') {
    const boards = answer.boards.slice(isSameBoard(answer.boards[0], start) ? 1 : 0);
    return [follow(start, goal, ['boards', boards.length, byBoards(boards)])];
  }
  if (answer.lists.length === 0) {
    if (!isGameSolved(start, goal)) throw new IllegalArgumentError('The solution has no moves.');
    return [follow(start, goal, [only ?? 'tile-directions', 0, byTiles([])])];
  }
  const readings = answer.lists.flatMap((list) => readingsOf(list, only));
  if (readings.length === 0) {
    throw new IllegalArgumentError(`The answer is not written in ${only?.replace('-', ' ')}.`);
  }
  const distance = ({ end }: Verdict): number => manhattanDistance(end, goal);
  return readings
    .map((reading) => follow(start, goal, reading))
    .sort((a, b) => compareLegality(a, b) || distance(a) - distance(b));
}

/** Below 0 when `a` gets further, and 0 when only their ends can tell them apart. */
export function compareLegality({ check: a }: Verdict, { check: b }: Verdict): number {
  const reach = (check: Check): number => check.firstIllegalMove ?? Number.MAX_SAFE_INTEGER;
  return Number(b.solves) - Number(a.solves) || reach(b) - reach(a);
}

type Reading = [notation: Notation, length: number, move: Mover];

/** The same letters mean opposite things to different people, so both readings get a try. */
function readingsOf({ tiles, directions }: MoveList, only: Notation | undefined): Reading[] {
  if (tiles && (only ?? 'tile-numbers') === 'tile-numbers') {
    const ways = directions ? [directions, directions.map((way) => OPPOSITE[way])] : [undefined];
    return ways.map((way) => ['tile-numbers', tiles.length, byTiles(tiles, way)]);
  }
  if (!directions) return [];
  return (['blank-directions', 'tile-directions'] as const)
    .filter((notation) => notation === (only ?? notation))
    .map((notation) => [notation, directions.length, byDirections(directions, notation)]);
}

function follow(start: Board, goal: Goal, [notation, length, move]: Reading): Verdict {
  const walk = new Walk(start, goal);
  const check: Check = { solves: false, notation, length };
  const verdict: Verdict = { check, tiles: [], end: start, solvable: isSolvable(start, goal) };
  let passedGoalAt: number | undefined;
  for (let index = 0; index < length && !verdict.fault; index++) {
    if (index > 0 && walk.isSolved) passedGoalAt ??= index;
    const result = move(walk, index);
    if (typeof result === 'number') verdict.tiles.push(result);
    else [verdict.fault, check.firstIllegalMove] = [result, index + 1];
  }
  check.solves = walk.isSolved && !verdict.fault;
  return { ...verdict, end: walk.board, ...(passedGoalAt && { passedGoalAt }) };
}

/** @param ways Where the answer says that each tile goes. */
function byTiles(tiles: readonly number[], ways?: readonly Direction[]): Mover {
  return (walk, index) => {
    const tile = tiles[index];
    const way = walk.directionOf(tile);
    if (way && way === (ways?.[index] ?? way)) return walk.push(way) ?? tile;
    if (way) {
      const [own, blanks] = [DIRECTION_NAMES[way], DIRECTION_NAMES[OPPOSITE[way]]];
      const cause = `Tile ${tile} can only move ${own}, and the blank then ${blanks}: the direction does not fit.`;
      return { cause, tile };
    }
    const { board } = walk;
    const isTile = tile !== BLANK && tile < board.tiles.length;
    return { cause: whyTileCannotMove(board, tile), ...(isTile && { tile }) };
  };
}

function byDirections(directions: readonly Direction[], notation: Notation): Mover {
  const isBlanks = notation === 'blank-directions';
  return (walk, index) => {
    const written = directions[index];
    const way = isBlanks ? OPPOSITE[written] : written;
    const tile = walk.push(way);
    if (tile !== undefined) return tile;
    const subject = isBlanks ? 'it cannot' : 'no tile can';
    const edge = EDGES[OPPOSITE[way]];
    return {
      cause: `The blank is at the ${edge} edge, so ${subject} move ${DIRECTION_NAMES[written]}.`,
    };
  };
}

function byBoards(boards: readonly Board[]): Mover {
  return (walk, index) => {
    const [now, next] = [walk.board.tiles, boards[index].tiles];
    const changed = now.filter((tile, cell) => tile !== next[cell]);
    const tile = now[next.indexOf(BLANK)];
    const way = changed.length === 2 && walk.directionOf(tile);
    if (way) return walk.push(way) ?? tile;
    const cause = `${formatPosition(boards[index])} is not one move from the board before it.`;
    const culprit = tile || changed.at(0);
    return { cause, ...(culprit && { tile: culprit }) };
  };
}
