import type { Board } from '../../engine/board';
import type { Bounds } from '../bounds';
import { MILLISECOND, type Work } from '../work';
import { ConflictEstimator } from './conflictEstimator';
import type { Automaton } from './duplicates';
import { patternEstimator } from './patternEstimator';
import type { PatternTable } from './patternTable';
import { BoundedSearch } from './search';

/** What an exact search reads and never changes, so that any number of them can share it. */
export interface Tables {
  /** None for a board that is too large. */
  readonly patterns?: readonly PatternTable[];
  readonly automaton: Automaton;
}

export interface Statistics {
  /** Positions that exact searches have generated. */
  nodes: number;
}

const NODES_AT_A_TIME = 5000;
const SETUP_EFFORT = MILLISECOND / 20;

/**
 * IDA* (Korf 1985): tries each length in turn, from the lower bound up. A failure raises the bound
 * by two, as all of a position's solutions are even or all are odd.
 */
export function* prove(board: Board, bounds: Bounds, tables: Tables, statistics: Statistics): Work {
  const { patterns, automaton } = tables;
  const estimator = patterns ? patternEstimator(board, patterns) : new ConflictEstimator(board);
  const nodeEffort = patterns ? 1 : 2;
  bounds.lower = Math.max(bounds.lower, estimator.estimate);
  yield SETUP_EFFORT;
  while (!bounds.isProven) {
    const search = new BoundedSearch(board, bounds.lower, estimator, automaton);
    while (!search.isOver) {
      const nodes = search.advance(NODES_AT_A_TIME);
      statistics.nodes += nodes;
      yield nodes * nodeEffort;
      // Another search may have found a solution of this length meanwhile.
      if (bounds.isProven) return;
    }
    const { solution } = search;
    if (solution) bounds.offer(solution);
    else bounds.lower += 2;
  }
}
