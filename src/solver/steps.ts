import type { Size } from '../engine/board';

/**
 * The directions in which the blank can step. Their numbers make `opposite` and `mirrorStep` one
 * XOR.
 */
export const UP = 0;
export const LEFT = 1;
export const DOWN = 2;
export const RIGHT = 3;
export const STEPS = [UP, LEFT, DOWN, RIGHT];
export const OFF_BOARD = -1;

/** Steps of the blank. Unlike tile numbers, they mean the same on any part of a board. */
export type Path = readonly number[];

export function opposite(step: number): number {
  return step ^ 2;
}

/** The same step on a board mirrored in its diagonal. */
export function mirrorStep(step: number): number {
  return step ^ 1;
}

/** How far each step goes in reading order. */
export function stridesOf({ width }: Size): number[] {
  return [-width, -1, width, 1];
}

/** Holds, at `cell * 4 + step`, the cell that the step leads to. */
export function neighbourTable({ width, height }: Size): Int16Array {
  const table = new Int16Array(width * height * 4);
  for (let cell = 0; cell < width * height; cell++) {
    table[cell * 4 + UP] = cell >= width ? cell - width : OFF_BOARD;
    table[cell * 4 + LEFT] = cell % width > 0 ? cell - 1 : OFF_BOARD;
    table[cell * 4 + DOWN] = cell < width * (height - 1) ? cell + width : OFF_BOARD;
    table[cell * 4 + RIGHT] = cell % width < width - 1 ? cell + 1 : OFF_BOARD;
  }
  return table;
}
