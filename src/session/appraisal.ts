import { RestartableTask } from '../async/restartableTask';
import { within } from '../async/timeout';
import { Signal } from '../async/signal';
import { lineOf } from '../game/analysis';
import { localDay } from '../game/day';
import type { Game } from '../game/game';
import { countsForMoves, countsForTime, summaryOf } from '../game/records';
import { newBests } from '../game/statistics';
import { streakOf } from '../game/streak';
import type { AppraisalState } from '../protocol/play';
import type { Store } from '../storage/store';
import type { Session } from './session';
import { PROOF_WAIT_MS, type SolverClient } from './solverClient';

/** What takes work to say of the current game: its shortest solution, and the bests that it set. */
export class Appraisal {
  readonly changes = new Signal();
  state: AppraisalState = { newBests: [] };
  /** The shortest solution of the start that has been seen. */
  solution?: readonly number[];
  private game?: Game;
  private proof?: RestartableTask;
  private showsWin = false;
  /** The pages that show the shortest length before the win. */
  private readonly askers = new Set<object>();
  /** The commands that wait for it, whatever is on screen. */
  private waiting = 0;

  constructor(
    private readonly session: Session,
    private readonly solver: Pick<SolverClient, 'solve'>,
    private readonly store: Store,
    private readonly onFailure: (error: unknown) => void,
  ) {
    session.changes.listen(() => this.follow());
    // In sight or not, so that the way back from Records shows no praise that has ceased to be true.
    store.recordEdits.listen(() => this.compareWithRecords());
  }

  /** Keeps the search going for as long as `asker` wants it, and the board is in sight. */
  setWanted(asker: object, wanted: boolean): void {
    if (wanted) this.askers.add(asker);
    else this.askers.delete(asker);
    this.follow();
  }

  /** The length of the start's shortest solution, if it is proven while a player would wait. */
  async shortest(): Promise<number | undefined> {
    const { state, proof } = this;
    if (proof) {
      this.waiting++;
      await within(PROOF_WAIT_MS, proof.keep(true));
      this.waiting--;
      this.follow();
    }
    return state.bounds?.atLeast === state.bounds?.atMost ? state.bounds?.atMost : undefined;
  }

  private follow(): void {
    const { game, mayRun } = this.session;
    if (!game) return;
    if (game !== this.game) this.begin(game);
    const isShown = mayRun.search && (game.solved || this.askers.size > 0);
    void this.proof?.keep(isShown || this.waiting > 0);
    // Each time that the win comes into sight, since other windows add records too.
    const showsWin = mayRun.search && game.finishedAt !== undefined;
    if (showsWin && !this.showsWin) this.compareWithRecords();
    this.showsWin = showsWin;
  }

  private begin(game: Game): void {
    void this.proof?.keep(false);
    const state = (this.state = { newBests: [] });
    this.game = game;
    this.solution = undefined;
    this.showsWin = false;
    const prove = (signal: AbortSignal): Promise<void> => this.prove(game, state, signal);
    this.proof = game.solvable ? new RestartableTask(prove, this.onFailure) : undefined;
  }

  private prove(game: Game, state: AppraisalState, signal: AbortSignal): Promise<void> {
    const { start: board, goal } = game.setup;
    const known = game.finishedAt ? lineOf(game).tiles : undefined;
    return this.solver.solve({ board, goal, known }, signal, ({ tiles, lowerBound }) => {
      const { atLeast = 0, atMost = Infinity } = state.bounds ?? {};
      if (tiles.length < atMost) this.solution = tiles;
      state.bounds = {
        atLeast: Math.max(atLeast, lowerBound),
        atMost: Math.min(atMost, tiles.length),
      };
      this.changes.fire();
    });
  }

  private compareWithRecords(): void {
    if (this.game?.finishedAt) this.findBests(this.game, this.state).catch(this.onFailure);
  }

  private async findBests(game: Game, state: AppraisalState): Promise<void> {
    const summary = summaryOf(game);
    if (summary.day) {
      state.streak = streakOf(await this.store.summaries(), localDay(new Date())).current;
      return this.changes.fire();
    }
    if (!countsForTime(summary) && !countsForMoves(summary)) return;
    const records = await this.store.summaries();
    state.newBests = records.some(({ id }) => id === game.id) ? newBests(records, summary) : [];
    this.changes.fire();
  }
}
