import { BLANK, type Size, cellOf } from '../../engine/board';
import { type Goal, homeOf } from '../../engine/goal';

const FIRST_HUE = 25;
/**
 * This is less than the 360° of the colour wheel, so that the last group does not look like the
 * first.
 */
const HUE_RANGE = 290;
/** If the hues of neighbouring groups are closer than this, every second group is also darker. */
const CLEAR_HUE_STEP = 47;

interface Tint {
  readonly hue: number;
  readonly isDeep: boolean;
}

/**
 * A tile's tint in each colour scheme. The groups follow the order in which people solve, which is
 * towards the corner nearest the blank's home.
 */
export function tintsOf(size: Size, goal: Goal, tile: number): { rows: Tint; fringe: Tint } {
  const { width, height } = size;
  const home = cellOf(size, homeOf(size, tile, goal));
  const gap = cellOf(size, homeOf(size, BLANK, goal));
  const x = 2 * gap.x < width - 1 ? width - 1 - home.x : home.x;
  const y = 2 * gap.y < height - 1 ? height - 1 - home.y : home.y;
  // On an oblong board, single rows or columns come first until a square is left. After that, each
  // group is a fringe: a row and a column together.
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
