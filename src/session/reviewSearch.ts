import { RestartableTask } from '../async/restartableTask';
import { Signal } from '../async/signal';
import { isExact } from '../game/analysis';
import type { AnalysisState } from '../protocol/replay';
import { MAX_EFFORT, type Review } from '../solver/answers';
import type { SolverClient } from './solverClient';
import type { ReviewJob } from './solverJobs';

/** The search for a game's distances. What it has found outlasts a stop, and a harder look. */
export class ReviewSearch {
  readonly changes = new Signal();
  private review: Review = { upperBounds: [], lowerBounds: [], bestTiles: [], reviewed: 0 };
  private task = this.newTask();
  private effort = 0;
  private isWanted = false;
  private isCancelled = false;

  constructor(
    private readonly solver: Pick<SolverClient, 'review'>,
    private readonly job: Omit<ReviewJob, 'kind' | 'effort'>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get state(): AnalysisState {
    const search = this.task.isDone ? 'done' : this.isCancelled ? 'cancelled' : 'working';
    const hasMoreToGive = search === 'cancelled' || (search === 'done' && this.effort < MAX_EFFORT);
    const canLookHarder = hasMoreToGive && !isExact(this.review);
    return { type: 'analysis', search, canLookHarder, ...this.review };
  }

  /** It runs only while it is wanted. */
  setWanted(wanted: boolean): void {
    this.isWanted = wanted;
    void this.task.keep(wanted && !this.isCancelled).then(() => this.changes.fire());
  }

  cancel(): void {
    this.isCancelled = !this.task.isDone;
    this.setWanted(this.isWanted);
  }

  /** Searches with the next effort, or with the same one if that was cancelled. */
  lookHarder(): void {
    if (!this.state.canLookHarder) return;
    if (this.task.isDone) {
      this.effort++;
      this.task = this.newTask();
      this.review = { ...this.review, reviewed: 0 };
    }
    this.isCancelled = false;
    this.setWanted(this.isWanted);
    this.changes.fire();
  }

  /** Resolves to what is known when the search ends or is no longer wanted, unless it is cancelled. */
  async result(): Promise<Review | undefined> {
    await this.task.keep(true);
    return this.isCancelled || this.review.upperBounds.length === 0 ? undefined : this.review;
  }

  private newTask(): RestartableTask {
    const search = (signal: AbortSignal): Promise<void> =>
      this.solver.review({ ...this.job, effort: this.effort }, signal, (review) => {
        this.review = tighter(this.review, review);
        this.changes.fire();
      });
    return new RestartableTask(search, (error) => this.onFailure(error));
  }
}

/** A search that has started again knows less than the last, until it has caught up. */
function tighter(old: Review, next: Review): Review {
  const wasBetter = (move: number): boolean => old.upperBounds[move] < next.upperBounds[move];
  const better = (move: number): Review => (wasBetter(move) ? old : next);
  return {
    upperBounds: next.upperBounds.map((_, move) => better(move).upperBounds[move]),
    bestTiles: next.bestTiles.map((_, move) => better(move).bestTiles[move]),
    lowerBounds: next.lowerBounds.map((bound, move) => Math.max(bound, old.lowerBounds[move] ?? 0)),
    reviewed: Math.max(old.reviewed, next.reviewed),
  };
}
