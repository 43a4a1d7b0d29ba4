import type { Size } from '../../engine/board';
import type { Bounds } from '../bounds';
import { type Puzzle, manhattanOf } from '../puzzle';
import type { Path } from '../steps';
import type { Work } from '../work';
import { beamSearch } from './beam';
import { solveByRows } from './rows';
import { placeRow, solveByRules } from './rules';

const ALL_TILES = 0;
/** One beam can finish a whole board up to this width + height, or this Manhattan distance. */
const WHOLE_BOARD_SIDES = 12;
const WHOLE_BOARD_DISTANCE = 100;
const WHOLE_BOARD_MOVES = 400;
/** The last part of a large board is searched once, so it can afford a wider beam. */
const CORE_WIDENING = 2;

/** Looks for a shorter solution with beams of `width` positions. */
export function* shorten(puzzle: Puzzle, bounds: Bounds, width: number): Work {
  const isSmall = isSmallEnough(puzzle);
  if (isSmall || manhattanOf(puzzle) <= WHOLE_BOARD_DISTANCE) {
    const maxLength = Math.min(bounds.path.length - 2, WHOLE_BOARD_MOVES);
    const path = yield* beamSearch(puzzle, ALL_TILES, width, maxLength);
    bounds.offer(path);
    if (path || isSmall) return;
  }
  const path = yield* solveByRows(puzzle, {
    solveRow: (part) => solveRow(part, width),
    solveRest: (part) => solveCore(part, width * CORE_WIDENING),
  });
  bounds.offer(path);
}

function isSmallEnough({ width, height }: Size): boolean {
  return width + height <= WHOLE_BOARD_SIDES;
}

/** The beam may take longer than the rules, as it brings the other tiles nearer too. */
function* solveRow(puzzle: Puzzle, width: number): Work<Path> {
  const byRules = yield* placeRow(puzzle);
  const firstOfRow = puzzle.tiles.length - puzzle.width;
  return (yield* beamSearch(puzzle, firstOfRow, width, 1.5 * byRules.length)) ?? byRules;
}

function* solveCore(puzzle: Puzzle, width: number): Work<Path | undefined> {
  if (!isSmallEnough(puzzle)) return undefined;
  const byRules = yield* solveByRules(puzzle);
  return yield* beamSearch(puzzle, ALL_TILES, width, byRules.length);
}
