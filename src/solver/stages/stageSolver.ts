import type { Random } from '../../engine/random';
import type { Work } from '../work';
import { type Comparison, type PlayedStage, compare } from './comparison';
import { type DrillStage, dealAtPar } from './drills';
import { GroupStore } from './groups';
import { Region, type StageTask } from './region';
import { DEFAULT_BUDGET, StageSearch, type StageWay } from './search';

export type { StageWay };

/** A stage with a shortest way, whose length is the par. */
export interface DealtDrill extends StageTask {
  readonly way: readonly number[];
}

/** Finds the shortest way through one stage. It keeps its tables, so later calls are quicker. */
export class StageSolver {
  private readonly store = new GroupStore();

  /**
   * @param task Its board must be solvable.
   * @param known A way to fall back on. Without one, a stage of a large board may be refused.
   */
  *shortestWay(task: StageTask, known?: readonly number[]): Work<StageWay> {
    return yield* (yield* this.searchFor(task)).shortestWay(task.board, DEFAULT_BUDGET, known);
  }

  /** @param budget The effort to spend where one table cannot hold the stage. */
  *compare(stage: PlayedStage, budget: number): Work<Comparison> {
    return yield* compare(yield* this.searchFor(stage), stage, budget);
  }

  *dealDrill(stage: DrillStage, par: number, random: Random): Work<DealtDrill> {
    const task = yield* dealAtPar(this.store, stage, par, random);
    return { ...task, way: (yield* this.shortestWay(task)).tiles };
  }

  private *searchFor(task: StageTask): Work<StageSearch> {
    const region = new Region(task);
    return new StageSearch(region, yield* this.store.groupsOf(region));
  }
}
