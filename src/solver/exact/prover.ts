import { Bounds } from '../bounds';
import type { Puzzle } from '../puzzle';
import { MILLISECOND, type Work } from '../work';
import { ALL_STEPS, type SearchMaker, pathOf } from './search';

export interface NodeCounter {
  /** Positions that exact searches have generated. */
  nodes: number;
}

/**
 * The search pauses early the first time, so that V8 has seen the code for pausing before it
 * optimizes. It would otherwise discard the optimized code at the first pause.
 */
const FIRST_NODES = 500;
const MOST_NODES = 2 * MILLISECOND;
const SETUP_EFFORT = MILLISECOND / 20;
/** A search recurses once for each move, and the call stack has its limits. */
const MAX_LENGTH = 2000;

/**
 * IDA* (Korf 1985): tries each length in turn, from the lower bound up. A failure raises the bound
 * by two, as all of a position's solutions are even or all are odd.
 */
export function* prove(
  puzzle: Puzzle,
  bounds: Bounds,
  makeSearch: SearchMaker,
  counter: NodeCounter,
): Work {
  const search = makeSearch(puzzle);
  bounds.lower = Math.max(bounds.lower, search.estimate);
  yield SETUP_EFFORT;
  let trail = freshTrail(bounds.lower);
  let maxNodes = FIRST_NODES;
  while (!bounds.isProven && bounds.lower <= MAX_LENGTH) {
    const { outcome, nodes } = search.advance(trail, maxNodes);
    if (outcome === 'paused') maxNodes = Math.min(2 * maxNodes, MOST_NODES);
    counter.nodes += nodes;
    if (outcome === 'found') bounds.offer(pathOf(trail));
    if (outcome === 'exhausted') trail = freshTrail((bounds.lower = trail.length + 1));
    yield nodes;
  }
}

/**
 * The distance, or `limit + 2` if it is greater. `limit` must have the same parity as the distance.
 */
export function* distanceUpTo(
  puzzle: Puzzle,
  limit: number,
  makeSearch: SearchMaker,
  counter: NodeCounter,
): Work<number> {
  // `prove` reads only the length of the path that it has to beat, so an empty array of that length
  // will do.
  const bounds = new Bounds(new Array<number>(limit + 2), 0);
  yield* prove(puzzle, bounds, makeSearch, counter);
  return bounds.path.length;
}

function freshTrail(length: number): Uint8Array {
  return new Uint8Array(length + 1).fill(ALL_STEPS);
}
