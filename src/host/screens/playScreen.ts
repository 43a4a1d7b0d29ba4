import { type Memento, UIKind, env } from 'vscode';
import type { Game } from '../../game/game';
import { formatSteps } from '../../notation/slides';
import type { Action, Input, PanelMessage, PlayView } from '../../protocol';
import type { Answer } from '../../solver/answers';
import type { App } from '../app';
import { Coach } from '../coach';
import { Insights } from '../insights';
import { reportingErrors, showError } from '../notify';
import { Playback } from '../playback';
import type { Screen } from './screen';

/** How many steps the panel may undo or redo ahead of the host. */
const PREDICTED_STEPS = 16;
const ROW_SLIDES_OFFERED = 'rowSlidesOffered';

/** The game in play, with its coach. */
export class PlayScreen implements Screen {
  private readonly coach: Coach;
  private readonly playback: Playback;
  private insights?: Insights;
  private acknowledged = 0;
  private postQueued = false;

  constructor(
    private readonly app: App,
    private readonly memory: Memento,
  ) {
    this.coach = new Coach(app.solver, this.present, showError);
    this.playback = new Playback(app.session, this.present);
  }

  /** Posts once, however many things change together. */
  readonly present = (): void => {
    if (this.postQueued) return;
    this.postQueued = true;
    queueMicrotask(() => {
      this.postQueued = false;
      const view = this.app.screen === this && this.view();
      if (view) this.app.panel.post(view);
    });
  };

  receive(message: PanelMessage): void | Promise<void> {
    if (message.type === 'action') return this.act(message.action);
    if (message.type !== 'input') return;
    this.acknowledged = message.sequence;
    // Input that was meant for an earlier game is dropped.
    const { gameId, input } = message;
    if (gameId === undefined || gameId === this.app.session.game?.id) this.apply(input);
    this.present();
  }

  /** A fresh page numbers its input from the start. */
  forgetPage(): void {
    this.acknowledged = 0;
  }

  /** Brings the coach and the page up to date with the game. */
  follow(game: Game): void {
    const isSameGame = this.insights?.game === game;
    if (!isSameGame) {
      this.leave();
      this.insights = new Insights(game, this.app.solver, this.present);
    }
    this.coach.follow(game.board, game.setup.goal);
    this.playback.follow(game.board);
    if (game.covered) this.rest();
    if (isSameGame && game.finishedAt) {
      void reportingErrors(() => this.insights?.findNewBests(this.app.store));
      if (this.app.panel.visible) void reportingErrors(() => this.proveShortest());
    }
    this.present();
  }

  /** Stops all work and every timer, for when nobody is looking. */
  rest(): void {
    this.coach.endSearch('cancelled');
    this.playback.pause();
    this.insights?.stopProving();
  }

  leave(): void {
    this.rest();
    this.coach.dismiss();
    this.playback.stop();
  }

  hint(game: Game): Promise<Answer | undefined> {
    this.playback.stop();
    if (game.covered) this.app.session.resume();
    this.app.session.markAssisted();
    return this.coach.advise(game.board, game.setup.goal);
  }

  async showSolution(game: Game): Promise<Answer | undefined> {
    const { board } = game;
    const answer = await this.hint(game);
    if (!answer || this.app.session.game?.board !== board) return undefined;
    this.coach.dismiss();
    this.playback.start(board, answer);
    if (!this.app.panel.visible) this.playback.pause();
    return answer;
  }

  async proveShortest(): Promise<void> {
    await this.insights?.proveShortest();
  }

  get shortest(): number | undefined {
    return this.insights?.view.shortest;
  }

  private apply(input: Input): void {
    const { session } = this.app;
    if (input.kind === 'pause') session.pause();
    else if (input.kind === 'resume') session.resume();
    else if (input.kind === 'undo' && !input.repeat) session.undo();
    else session.play(input);
  }

  private async act(action: Action): Promise<void> {
    switch (action) {
      case 'cancelSearch':
        return this.coach.endSearch('cancelled');
      case 'dismissHint':
        return this.coach.dismiss();
      case 'togglePlayback':
        return this.playback.toggle();
      case 'stepPlayback':
        return this.playback.step();
      case 'changePlaybackSpeed':
        return this.playback.changeSpeed();
      case 'stopPlayback':
        return this.playback.stop();
      case 'explain':
        return this.proveShortest();
      case 'stopExplaining':
        return this.insights?.stopProving();
      case 'windowBlurred':
        // In a browser, VS Code misses this while the focus is in a webview.
        return env.uiKind === UIKind.Web ? this.app.session.stopClock() : undefined;
      case 'rowSlidesOffered':
        return this.memory.update(ROW_SLIDES_OFFERED, true);
      case 'enableRowSlides':
        return this.app.settings.update('slideRows', true);
      default:
        return;
    }
  }

  private view(): PlayView | undefined {
    const { saveKey, canBringBack } = this.app.session;
    if (!this.insights || !saveKey) return undefined;
    const { game } = this.insights;
    return {
      type: 'play',
      acknowledged: this.acknowledged,
      game: {
        id: game.id,
        saveKey,
        board: game.board,
        goal: game.setup.goal,
        moves: game.history.moves,
        done: formatSteps(game.history.done.slice(-PREDICTED_STEPS)),
        undone: formatSteps(game.history.undone.slice(-PREDICTED_STEPS)),
        canBringBack,
        elapsedMs: game.clock.elapsedMs,
        running: game.clock.running,
        covered: game.covered,
        solvable: game.solvable,
        assisted: game.labels.has('assisted'),
        ...this.insights.view,
      },
      hint: this.coach.view,
      ...this.playback.view,
      offerRowSlides: !this.memory.get(ROW_SLIDES_OFFERED, false),
    };
  }
}
