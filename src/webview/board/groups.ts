import { BLANK, type Size, cellOf } from '../../engine/board';
import { type Goal, homeOf } from '../../engine/goal';

const FIRST_HUE = 25;
/** Short of a full turn, so that the last group is far from the first. */
const HUE_RANGE = 290;
/** Neighbours with fewer degrees between them differ in lightness too. */
const CLEAR_HUE_STEP = 47;

interface Tint {
  readonly hue: number;
  readonly isDeep: boolean;
}

/** A tile's tint in each colour scheme. People solve towards the corner nearest the blank's home. */
export function tintsOf(size: Size, goal: Goal, tile: number): { rows: Tint; fringe: Tint } {
  const { width, height } = size;
  const home = cellOf(size, homeOf(size, tile, goal));
  const gap = cellOf(size, homeOf(size, BLANK, goal));
  const x = 2 * gap.x < width - 1 ? width - 1 - home.x : home.x;
  const y = 2 * gap.y < height - 1 ? height - 1 - home.y : home.y;
  // The long side is cut down to a square. Then each fringe is a row and a column together.
  const excess = Math.abs(width - height);
  const [along, across] = height > width ? [y, x] : [x, y];
  const fringes = Math.max(width, height) - 1;
  const fringe = Math.min(along, across + excess, fringes - 1);
  return { rows: tint(y, height), fringe: tint(fringe, fringes) };
}

function tint(group: number, groups: number): Tint {
  const step = HUE_RANGE / groups;
  return { hue: FIRST_HUE + group * step, isDeep: step < CLEAR_HUE_STEP && group % 2 === 1 };
}
