import type { Board } from '../../engine/board';
import { moveTiles } from '../../engine/moves';
import type { Line } from '../../game/analysis';
import { type AnalysisView, type ReplayRequest, ReplayRequestSchema } from '../../protocol/replay';
import { Errand } from '../../session/errand';
import type { Session } from '../../session/session';
import type { SolverClient } from '../../session/solverClient';
import type { Review } from '../../solver/answers';
import { showError } from '../notify';
import type { Outlet, Screen } from './screen';

interface Content {
  readonly title: string;
  readonly line: Line;
  readonly verdict?: string;
}

/** A line of moves to step through, apart from the game in play: a review, or a checked solution. */
export class ReplayScreen implements Screen<ReplayRequest> {
  readonly schema = ReplayRequestSchema;
  /** The page's place in the line, kept here because a hidden page is destroyed. */
  private moves = 0;
  private readonly analysis?: Errand;
  private review?: Review;
  private isCancelled = false;

  constructor(
    private readonly outlet: Outlet,
    private readonly parts: { readonly session: Session; readonly solver: SolverClient },
    private readonly content: Content,
  ) {
    if (content.verdict !== undefined) return;
    this.analysis = new Errand((signal) => this.analyse(signal), showError);
  }

  get replayed(): { line: Line; moves: number } {
    return { line: this.content.line, moves: this.moves };
  }

  private get board(): Board {
    const { start, tiles } = this.content.line;
    return moveTiles(start, tiles.slice(0, this.moves));
  }

  present(): void {
    this.outlet.post(this, { type: 'replay', ...this.content, moves: this.moves });
    this.postAnalysis();
  }

  receive(request: ReplayRequest): unknown {
    const { session } = this.parts;
    switch (request.type) {
      case 'seek':
        return (this.moves = request.moves);
      case 'playFrom':
        this.moves = request.moves;
        return session.inTurn(() => {
          session.start({ start: this.board, goal: this.content.line.goal, origin: 'practice' });
          this.outlet.showBoard();
        });
      case 'cancelReview':
        return this.dispose();
    }
  }

  setShown(shown: boolean): void {
    void this.analysis?.keep(shown && !this.isCancelled).then(() => this.postAnalysis());
  }

  dispose(): void {
    this.isCancelled = !this.analysis?.isDone;
    this.setShown(false);
  }

  /** Resolves to what is known when the analysis ends or is hidden, unless it is cancelled. */
  async result(): Promise<Review | undefined> {
    await this.analysis?.keep(true);
    return this.isCancelled ? undefined : this.review;
  }

  private analyse(signal: AbortSignal): Promise<void> {
    const { start, goal, tiles } = this.content.line;
    return this.parts.solver.review({ start, goal, tiles }, signal, (review) => {
      // An analysis that has started again says nothing new until it has caught up.
      if (review.reviewed >= (this.review?.reviewed ?? 0)) this.review = review;
      this.postAnalysis();
    });
  }

  private postAnalysis(): void {
    if (!this.analysis) return;
    const review = this.review ?? { upperBounds: [], lowerBounds: [], bestTiles: [], reviewed: 0 };
    const unfinished: AnalysisView['search'] = this.isCancelled ? 'cancelled' : 'working';
    const search = this.analysis.isDone ? 'done' : unfinished;
    this.outlet.post(this, { type: 'analysis', search, ...review });
  }
}
