import { lineOf } from '../game/analysis';
import type { Game } from '../game/game';
import { countsForMoves, countsForTime, summaryOf } from '../game/records';
import { newBests } from '../game/statistics';
import { explain } from '../notation/explain';
import type { GameView } from '../protocol';
import type { Store } from '../storage/store';
import type { SolverClient } from './solver/client';

/** What can be said about one game beyond its state. The slow parts fill in when asked for. */
export class Insights {
  readonly view: Pick<GameView, 'facts' | 'shortest' | 'bounds' | 'newBests'>;
  private proof?: { abort: AbortController; done: Promise<void> };

  constructor(
    readonly game: Game,
    private readonly solver: SolverClient,
    private readonly onChange: () => void,
  ) {
    const { start, goal, origin } = game.setup;
    this.view = {
      facts: origin === 'loaded' || !game.solvable ? explain(start, goal) : undefined,
      newBests: [],
    };
  }

  /** Looks for the shortest solution of the starting position. */
  proveShortest(): Promise<void> {
    const { game } = this;
    if (!game.solvable || this.view.shortest !== undefined) return Promise.resolve();
    if (this.proof) return this.proof.done;
    const { start: board, goal } = game.setup;
    const known = game.finishedAt ? lineOf(game).tiles : undefined;
    const abort = new AbortController();
    const done = this.solver.solve({ board, goal, known }, abort.signal, (answer) => {
      const { optimal, tiles, lowerBound } = answer;
      if (optimal) this.view.shortest = tiles.length;
      else this.view.bounds = { atLeast: lowerBound, atMost: tiles.length };
      this.onChange();
    });
    this.proof = { abort, done };
    return done;
  }

  async findNewBests(store: Store): Promise<void> {
    const summary = summaryOf(this.game);
    if (!countsForTime(summary) && !countsForMoves(summary)) return;
    this.view.newBests = newBests(await store.summaries(), summary);
    this.onChange();
  }

  stopProving(): void {
    this.proof?.abort.abort();
    this.proof = undefined;
  }
}
