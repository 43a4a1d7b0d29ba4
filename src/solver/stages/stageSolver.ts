import type { Random } from '../../engine/random';
import type { Work } from '../work';
import { searchStage } from './beam';
import { type DrillStage, dealAtPar } from './drills';
import { GroupStore, lowerBound } from './groups';
import { Region, type StageTask, noWay, tilesAlong } from './region';
import { UNREACHABLE } from './table';

export interface StageWay {
  /** The tiles to move, in order. */
  readonly tiles: readonly number[];
  /** Whether it is proven that no way which leaves the locked tiles alone is shorter. */
  readonly optimal: boolean;
}

/** A stage with a shortest way, whose length is the par. */
export interface DealtDrill extends StageTask {
  readonly way: readonly number[];
}

const WIDTHS = [1, 300, 5000, 100_000];
const MAX_MOVES_A_CELL = 20;

/** Finds the shortest way through one stage. It keeps its tables, so later calls are quicker. */
export class StageSolver {
  private readonly store = new GroupStore();

  /** @param task Its board must be solvable. */
  *shortestWay(task: StageTask): Work<StageWay> {
    const region = new Region(task);
    const groups = yield* this.store.groupsOf(region);
    const start = region.placingOn(task.board);
    const least = lowerBound(region, groups, start);
    if (least === UNREACHABLE) throw noWay();
    let tiles: readonly number[] | undefined = least === 0 ? [] : undefined;
    let optimal = least === 0;
    for (const width of WIDTHS) {
      if (optimal) break;
      const limit = tiles?.length ?? MAX_MOVES_A_CELL * region.cells.length;
      const { path, isComplete } = yield* searchStage(region, groups, start, width, limit);
      if (path) tiles = tilesAlong(task.board, path);
      optimal = isComplete || tiles?.length === least;
    }
    if (!tiles) throw noWay();
    return { tiles, optimal };
  }

  *dealDrill(stage: DrillStage, par: number, random: Random): Work<DealtDrill> {
    const task = yield* dealAtPar(this.store, stage, par, random);
    return { ...task, way: (yield* this.shortestWay(task)).tiles };
  }
}
