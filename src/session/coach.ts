import { within } from '../async/timeout';
import { Signal } from '../async/signal';
import type { Game } from '../game/game';
import type { HintState } from '../protocol/play';
import type { Answer } from '../solver/answers';
import { type Plan, carried, improved } from './plan';
import type { Playback } from './playback';
import type { Session } from './session';
import { PROOF_WAIT_MS, type SolverClient } from './solverClient';

interface Question {
  readonly board: Game['board'];
  readonly abort: AbortController;
  search: HintState['search'];
  /** Named once, so that it does not change under the player's hand. Only a proof overrules it. */
  advice?: Plan;
}

/** Gives hints and shows solutions, both from one plan that it keeps from move to move. */
export class Coach {
  readonly changes = new Signal();
  private plan?: Plan;
  private question?: Question;
  private searching = Promise.resolve();
  private epoch = 0;

  constructor(
    private readonly session: Session,
    private readonly playback: Playback,
    private readonly solver: Pick<SolverClient, 'solve'>,
    private readonly onFailure: (error: unknown) => void,
  ) {
    session.changes.listen(() => this.follow());
  }

  get state(): HintState | undefined {
    const { question } = this;
    const advice = this.playback.state ? this.plan : question?.advice;
    const plan = advice ?? this.plan;
    const best = plan && {
      tile: advice?.tiles[0],
      remaining: plan.tiles.length,
      lowerBound: this.plan?.lowerBound ?? 0,
    };
    return (question ?? advice) && { search: question?.search ?? 'done', best };
  }

  /** The best way that it knows from the board as it is. */
  get solution(): readonly number[] | undefined {
    return this.plan?.tiles;
  }

  /** Resolves to the best known, or to `undefined` if the search is cancelled or the board moves on. */
  async hint(game: Game): Promise<Answer | undefined> {
    this.playback.stop();
    this.session.presence.attend();
    if (game.now.covered) this.session.play({ kind: 'resume' });
    this.session.markAssisted();
    if (this.question?.search !== 'working') {
      this.question = { board: game.board, abort: new AbortController(), search: 'working' };
      this.searching = this.search(this.question, game);
      this.changes.fire();
    }
    const question = this.question;
    await within(PROOF_WAIT_MS, this.searching);
    if (question !== this.question || question.search === 'cancelled') return undefined;
    question.advice ??= this.plan;
    this.changes.fire();
    return question.advice;
  }

  async showSolution(game: Game): Promise<Answer | undefined> {
    const { board } = game;
    if (!(await this.hint(game)) || this.session.game?.board !== board) return undefined;
    this.dismiss();
    this.playback.start(() => this.plan?.tiles.at(0));
    return this.plan;
  }

  /** Stops the search, and leaves what it has found on screen. */
  endSearch(outcome: 'done' | 'cancelled'): void {
    if (this.question?.search !== 'working') return;
    this.question.search = outcome;
    this.question.advice ??= this.plan;
    this.question.abort.abort();
    this.changes.fire();
  }

  /** Ends a hint or a solution. */
  stop(): void {
    this.playback.stop();
    this.dismiss();
  }

  dismiss(): void {
    this.question?.abort.abort();
    this.question = undefined;
    this.changes.fire();
  }

  private follow(): void {
    const { game, epoch, mayRun } = this.session;
    const { plan, question } = this;
    const isSameGame = game && epoch === this.epoch;
    this.epoch = epoch;
    this.plan = isSameGame ? carried(plan, game.board) : undefined;
    if (!isSameGame || question?.board !== game.board) {
      const advised = isSameGame ? carried(question?.advice, game.board) : undefined;
      if (advised) this.plan = improved(this.plan, advised);
      if (question) this.dismiss();
    }
    if (!mayRun.search) this.endSearch('cancelled');
  }

  private async search(question: Question, { setup }: Game): Promise<void> {
    const { board, abort } = question;
    const known = this.plan?.settled ? this.plan.tiles : undefined;
    try {
      if (!this.plan?.optimal) {
        await this.solver.solve({ board, goal: setup.goal, known }, abort.signal, (answer) => {
          this.plan = improved(this.plan, { ...answer, board, settled: known !== undefined });
          const agrees = question.advice?.tiles[0] === this.plan.tiles[0];
          if (question.advice && (agrees || this.plan.optimal)) question.advice = this.plan;
          this.changes.fire();
        });
      }
      if (abort.signal.aborted) return;
      this.plan &&= { ...this.plan, settled: true };
      this.endSearch('done');
    } catch (error) {
      this.dismiss();
      this.onFailure(error);
    }
  }
}
