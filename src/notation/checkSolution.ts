import { BLANK, type Board, cellOf, isOnBoard } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import { type Goal, isGameSolved } from '../engine/goal';
import {
  DIRECTIONS,
  DIRECTION_NAMES,
  type Direction,
  OFFSET,
  OPPOSITE,
  whyTileCannotMove,
} from '../engine/moves';
import { counted } from '../engine/words';
import { formatPosition } from './position';
import { readMoves } from './readMoves';

export interface Check {
  solves: boolean;
  notation: 'tile-numbers' | 'tile-directions' | 'blank-directions';
  length: number;
  /** Counted from 1. */
  firstIllegalMove?: number;
  /** When proven. */
  shortest?: number;
}

export interface Verdict {
  check: Check;
  /** The tiles that move, up to the first illegal move. */
  tiles: number[];
  end: Board;
  /** Why that move is illegal. */
  fault?: string;
}

const EDGES: Readonly<Record<Direction, string>> = { ...DIRECTION_NAMES, U: 'top', D: 'bottom' };

/** @throws IllegalArgumentError for text that is not a list of moves, or is too long. */
export function checkSolution(start: Board, goal: Goal, text: string): Verdict {
  const { tiles, directions } = readMoves(text);
  if (tiles.length > 0) return replay(start, goal, 'tile-numbers', tiles);
  if (directions.length === 0 && !isGameSolved(start, goal)) {
    throw new IllegalArgumentError('The solution has no moves.');
  }
  // The same letters mean opposite things to different people, so both readings get a try.
  const byTile = replay(start, goal, 'tile-directions', directions);
  if (byTile.check.solves) return byTile;
  const byBlank = replay(start, goal, 'blank-directions', directions);
  return byBlank.check.solves || byBlank.tiles.length > byTile.tiles.length ? byBlank : byTile;
}

export function describeVerdict({ check, end, fault }: Verdict): string {
  const { solves, notation, length, firstIllegalMove, shortest } = check;
  const reading = `Read as ${notation.replace('-', ' ')}`;
  const moves = counted(length, 'move');
  if (fault) return `${reading}, move ${firstIllegalMove} is illegal. ${fault}`;
  if (!solves) {
    return `${reading}, it does not solve the puzzle: after ${moves} it ends on ${formatPosition(end)}.`;
  }
  const against = shortest === undefined ? '' : `, against a shortest of ${shortest}`;
  return `${reading}, it solves the puzzle in ${moves}${against}.`;
}

/** Changes one array in place: a new board for each of a million moves would take seconds. */
function replay(
  start: Board,
  goal: Goal,
  notation: Check['notation'],
  moves: readonly (number | Direction)[],
): Verdict {
  const end = { ...start, tiles: [...start.tiles] };
  const tiles: number[] = [];
  let blank = end.tiles.indexOf(BLANK);
  const neighbour = (way: Direction): number => {
    const { x, y } = cellOf(end, blank);
    const cell = { x: x + OFFSET[way].x, y: y + OFFSET[way].y };
    return isOnBoard(end, cell) ? cell.y * end.width + cell.x : -1;
  };
  const target = (move: number | Direction): number => {
    if (typeof move !== 'number') return neighbour(wayOfBlank(notation, move));
    return DIRECTIONS.map(neighbour).find((index) => index >= 0 && end.tiles[index] === move) ?? -1;
  };

  for (const move of moves) {
    const index = target(move);
    if (index < 0) {
      const check = { solves: false, notation, length: moves.length };
      const fault = whyIllegal(end, notation, move);
      return { check: { ...check, firstIllegalMove: tiles.length + 1 }, tiles, end, fault };
    }
    tiles.push(end.tiles[index]);
    end.tiles[blank] = end.tiles[index];
    end.tiles[index] = BLANK;
    blank = index;
  }
  return { check: { solves: isGameSolved(end, goal), notation, length: moves.length }, tiles, end };
}

function wayOfBlank(notation: Check['notation'], move: Direction): Direction {
  return notation === 'blank-directions' ? move : OPPOSITE[move];
}

function whyIllegal(board: Board, notation: Check['notation'], move: number | Direction): string {
  if (typeof move === 'number') return whyTileCannotMove(board, move);
  const subject = notation === 'blank-directions' ? 'it cannot' : 'no tile can';
  const edge = EDGES[wayOfBlank(notation, move)];
  return `The blank is at the ${edge} edge, so ${subject} move ${DIRECTION_NAMES[move]}.`;
}
