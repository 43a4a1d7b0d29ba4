import { BLANK, type Board, type Size, createBoard, isSameBoard, range, toRows } from './board';
import { IllegalArgumentError } from './errors';

export const GOAL_NAMES = ['blank-last', 'blank-first', 'spiral'] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

/**
 * A goal is either a name, which fits any size, or the solved board written out, as in `1 2/3 0`.
 * `goalOf` gives each solved board exactly one spelling, so goals can be compared with `===`.
 */
export type Goal = GoalName | `${string}/${string}`;
export const DEFAULT_GOAL: GoalName = 'blank-last';

export function isGoalName(value: unknown): value is GoalName {
  return GOAL_NAMES.some((name) => name === value);
}

/** The goal whose solved board is `board`. */
export function goalOf(board: Board): Goal {
  const [first, ...rest] = toRows(board).map((row) => row.join(' '));
  const name = GOAL_NAMES.find((each) => isSameBoard(goalBoard(board, each), board));
  return name ?? `${first}/${rest.join('/')}`;
}

export function goalBoard(size: Size, goal: Goal): Board {
  return layoutOf(size, goal).board;
}

/** Where a tile belongs, as an index in reading order. */
export function homeOf(size: Size, tile: number, goal: Goal): number {
  return layoutOf(size, goal).homes[tile];
}

export function isGameSolved(board: Board, goal: Goal): boolean {
  const { tiles } = goalBoard(board, goal);
  return board.tiles.every((tile, index) => tile === tiles[index]);
}

interface GoalLayout {
  readonly goal: Goal;
  readonly board: Board;
  /** The index at which each tile belongs, by tile number. */
  readonly homes: readonly number[];
}

/** Callers ask about the same goal for every tile and every move, so the last layout is cached. */
let latest: GoalLayout | undefined;

function layoutOf({ width, height }: Size, goal: Goal): GoalLayout {
  if (latest?.goal === goal && latest.board.width === width && latest.board.height === height) {
    return latest;
  }
  const board = createBoard({ width, height }, solvedTiles({ width, height }, goal));
  const homes = range(board.tiles.length);
  board.tiles.forEach((tile, index) => (homes[tile] = index));
  return (latest = { goal, board, homes });
}

function solvedTiles(size: Size, goal: Goal): number[] {
  const cells = range(size.width * size.height);
  if (goal === 'blank-first') return cells;
  if (goal === 'blank-last') return [...cells.slice(1), BLANK];
  if (goal === 'spiral') {
    return spiral(size.width, size.height, 1)
      .flat()
      .map((tile) => tile % cells.length);
  }
  const rows = goal.split('/').map((row) => row.split(' ').map(Number));
  if (rows.length === size.height && rows[0].length === size.width) return rows.flat();
  throw new IllegalArgumentError(
    `The goal is ${rows[0].length}x${rows.length}, but the board is ${size.width}x${size.height}.`,
  );
}

/** A top row, and under it a smaller spiral turned a quarter clockwise. */
function spiral(width: number, height: number, first: number): number[][] {
  if (width === 0 || height === 0) return [];
  const rest = spiral(height - 1, width, first + width);
  const turned = range(height - 1).map((y) => rest.map((row) => row[y]).reverse());
  return [range(width).map((x) => first + x), ...turned];
}
