import { moveTiles } from '../../engine/moves';
import type { Line } from '../../game/analysis';
import type { AnalysisView, PanelMessage } from '../../protocol';
import type { Review } from '../../solver/answers';
import type { App } from '../app';
import type { Screen } from './screen';

/** A line of moves to step through, apart from the game in play: a review, or a checked solution. */
export class ReplayScreen implements Screen {
  private readonly abort = new AbortController();
  private review?: Review;
  private search: AnalysisView['search'] = 'working';

  constructor(
    private readonly app: App,
    private readonly content: { title: string; line: Line; verdict?: string },
    /** Where Back leads. */
    private readonly parent: Screen = app.play,
  ) {}

  present(): void {
    this.app.panel.post({ type: 'replay', ...this.content });
    this.postAnalysis();
  }

  receive(message: PanelMessage): void {
    if (message.type === 'playFrom') {
      const { start, goal, tiles } = this.content.line;
      const board = moveTiles(start, tiles.slice(0, message.moves));
      this.app.startGame({ start: board, goal, origin: 'practice' });
    } else if (message.type === 'action') {
      if (message.action === 'cancelReview') this.abort.abort();
      if (message.action === 'back') this.app.switchTo(this.parent);
    }
  }

  leave(): void {
    this.abort.abort();
  }

  /** Resolves to the complete review, or to `undefined` when it is cancelled. */
  async analyse(): Promise<Review | undefined> {
    const { start, goal, tiles } = this.content.line;
    let complete = false;
    try {
      await this.app.solver.review({ start, goal, tiles }, this.abort.signal, (review) => {
        this.review = review;
        this.postAnalysis();
      });
      complete = !this.abort.signal.aborted;
    } finally {
      this.search = complete ? 'done' : 'cancelled';
      this.postAnalysis();
    }
    return complete ? this.review : undefined;
  }

  private postAnalysis(): void {
    if (this.content.verdict !== undefined || this.app.screen !== this) return;
    const review = this.review ?? { upperBounds: [], lowerBounds: [], bestTiles: [], reviewed: 0 };
    this.app.panel.post({ type: 'analysis', search: this.search, ...review });
  }
}
