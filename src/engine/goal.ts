import { BLANK, type Board, type Size, range } from './board';
import { IllegalArgumentError, quote } from './errors';

export const GOALS = ['blank-last', 'blank-first'] as const;
export type Goal = (typeof GOALS)[number];
export const DEFAULT_GOAL: Goal = 'blank-last';

export function parseGoal(value: unknown): Goal {
  const goal = GOALS.find((name) => name === value);
  if (goal) return goal;
  throw new IllegalArgumentError(`The goal is blank-last or blank-first, not ${quote(value)}.`);
}

export function otherGoal(goal: Goal): Goal {
  return goal === 'blank-last' ? 'blank-first' : 'blank-last';
}

/** Where a tile belongs, as an index in reading order. */
export function homeOf({ width, height }: Size, tile: number, goal: Goal): number {
  if (goal === 'blank-first') return tile;
  return tile === BLANK ? width * height - 1 : tile - 1;
}

export function goalBoard({ width, height }: Size, goal: Goal): Board {
  const cells = width * height;
  const shift = goal === 'blank-last' ? 1 : 0;
  return { width, height, tiles: range(cells).map((index) => (index + shift) % cells) };
}

export function isGameSolved(board: Board, goal: Goal): boolean {
  return board.tiles.every((tile, index) => homeOf(board, tile, goal) === index);
}
