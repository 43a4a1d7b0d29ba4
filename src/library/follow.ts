// Follows the moves of an answer on the board.

import { BLANK, type Board } from '../engine/board';
import { GOAL_NAMES, type Goal, isGameSolved } from '../engine/goal';
import { DIRECTION_NAMES, type Direction, OPPOSITE, whyTileCannotMove } from '../engine/moves';
import { isSolvable } from '../engine/solvability';
import { Walk } from '../engine/walk';
import { formatPosition } from '../notation/position';
import type { MoveList } from './moveLists';
import type { Check, Notation, Verdict } from './verdict';

/** Makes one move of an answer and gives its tile, or else says why it is illegal. */
type Mover = (walk: Walk, index: number) => number | NonNullable<Verdict['fault']>;

const EDGES: Readonly<Record<Direction, string>> = { ...DIRECTION_NAMES, U: 'top', D: 'bottom' };

/** One way to read an answer. */
export type Route = [notation: Notation, length: number, move: Mover];

/**
 * Each way to read a list of moves. `U` means that a tile moves up to some people, and that the
 * blank does to others, so both are tried.
 */
export function routesOf({ tiles, directions }: MoveList, only?: Notation): Route[] {
  if (tiles && (only ?? 'tile-numbers') === 'tile-numbers') {
    const ways = directions ? [directions, directions.map((way) => OPPOSITE[way])] : [undefined];
    return ways.map((way) => ['tile-numbers', tiles.length, byTiles(tiles, way)]);
  }
  if (!directions) return [];
  return (['blank-directions', 'tile-directions'] as const)
    .filter((notation) => notation === (only ?? notation))
    .map((notation) => [notation, directions.length, byDirections(directions, notation)]);
}

export function routeThrough(boards: readonly Board[]): Route {
  return ['boards', boards.length, byBoards(boards)];
}

export function follow(start: Board, goal: Goal, [notation, length, move]: Route): Verdict {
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
  const end = walk.board;
  const mayReach = length > 0 && !check.solves && !verdict.fault;
  const reaches = mayReach && GOAL_NAMES.find((name) => isGameSolved(end, name));
  if (reaches) check.reaches = reaches;
  return { ...verdict, end, ...(passedGoalAt && { passedGoalAt }) };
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
