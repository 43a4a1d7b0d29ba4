import { type Size, cellOf } from '../../engine/board';
import { type Goal, homeOf } from '../../engine/goal';

const FIRST_HUE = 25;
const HUE_RANGE = 290;
/** Neighbouring groups need this many degrees between them to be told apart. */
const SMALLEST_HUE_STEP = 47;

/** A tile's hue in each colour scheme. People solve the cells furthest from the blank's home first. */
export function huesOf(size: Size, goal: Goal, tile: number): { rows: number; fringe: number } {
  const { width, height } = size;
  const home = homeOf(size, tile, goal);
  const { x, y } = cellOf(size, goal === 'blank-last' ? home : width * height - 1 - home);
  // The long side is cut down to a square. Then each fringe is a row and a column together.
  const excess = Math.abs(width - height);
  const [along, across] = height > width ? [y, x] : [x, y];
  const fringe = Math.min(along, across + excess);
  return { rows: hue(y, height), fringe: hue(fringe, Math.max(width, height) - 1) };
}

function hue(group: number, groups: number): number {
  return (FIRST_HUE + group * Math.max(HUE_RANGE / groups, SMALLEST_HUE_STEP)) % 360;
}
