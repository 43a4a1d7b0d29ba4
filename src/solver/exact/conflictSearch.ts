import { type Puzzle, blankCell } from '../puzzle';
import { neighbourTable } from '../steps';
import { lowestBit } from './bits';
import { ConflictEstimator } from './conflictEstimator';
import { type Automaton, START_STATE } from './duplicates';
import { ALL_STEPS, type SearchProgress, type Search, openStepTable } from './search';

/**
 * A search that needs no tables, and so works on any size. It is only fast enough near the goal.
 */
export class ConflictSearch implements Search {
  readonly estimate: number;
  private readonly estimator: ConflictEstimator;
  private readonly neighbours: Int16Array;
  private readonly openSteps: Uint8Array;
  private nodesLeft = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly duplicates: Automaton,
  ) {
    this.estimator = new ConflictEstimator(puzzle);
    this.estimate = this.estimator.estimate;
    this.neighbours = neighbourTable(puzzle);
    this.openSteps = openStepTable(puzzle);
  }

  advance(trail: Uint8Array, maxNodes: number): SearchProgress {
    // Resuming retraces the trail first. Those nodes are allowed on top, or it might never get
    // further.
    const allowed = (this.nodesLeft = maxNodes + trail.length);
    const blank = blankCell(this.puzzle);
    const outcome = this.visit(trail, blank, START_STATE, trail.length - 1);
    return { outcome, nodes: allowed - this.nodesLeft };
  }

  private visit(
    trail: Uint8Array,
    blank: number,
    state: number,
    left: number,
  ): SearchProgress['outcome'] {
    if (left === 0) return 'found';
    if (this.nodesLeft <= 0) return 'paused';
    const { estimator } = this;
    let steps = state & this.openSteps[blank] & trail[left];
    trail[left] = ALL_STEPS;
    for (; steps !== 0; steps &= steps - 1) {
      const step = lowestBit(steps);
      const cell = this.neighbours[blank * 4 + step];
      const next = this.duplicates[(state >> 4) * 4 + step];
      this.nodesLeft--;
      estimator.move(cell, blank);
      const outcome =
        estimator.estimate < left ? this.visit(trail, cell, next, left - 1) : 'exhausted';
      estimator.move(blank, cell);
      if (outcome === 'exhausted') continue;
      trail[left] = steps;
      return outcome;
    }
    return 'exhausted';
  }
}
