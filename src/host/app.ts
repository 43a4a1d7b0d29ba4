import { type ExtensionContext, Uri, type WebviewPanel } from 'vscode';
import { messageOf } from '../engine/errors';
import { parseSetup } from '../game/arguments';
import type { Game, Setup, TimeSource } from '../game/game';
import { Store } from '../storage/store';
import type { Stored } from '../storage/unfinishedGames';
import { Bookmark } from './bookmark';
import { filesIn } from './files';
import { mentionUnreadable, reportingErrors, showError } from './notify';
import { Panel, type Placement } from './panel';
import { PlayScreen } from './screens/playScreen';
import type { Screen } from './screens/screen';
import { Session } from './session';
import { Settings } from './settings';
import { SolverClient } from './solver/client';
import type { Connect } from './solver/jobs';

const time: TimeSource = {
  monotonic: () => performance.now(),
  date: () => new Date().toISOString(),
};

/** The parts of one window's Fifteen, and the ways to bring a game or a screen into view. */
export class App {
  readonly settings = new Settings();
  readonly store: Store;
  readonly session: Session;
  readonly panel: Panel;
  readonly solver: SolverClient;
  readonly play: PlayScreen;
  screen: Screen;
  private readonly bookmark: Bookmark;

  constructor(context: ExtensionContext, connectSolver: Connect) {
    this.store = new Store({
      directory: (name) => filesIn(Uri.joinPath(context.globalStorageUri, name)),
      windowId: crypto.randomUUID().slice(-12),
      time,
      onUnreadable: mentionUnreadable(context.globalState),
      onWriteFailure: (error) =>
        showError(new Error(`Fifteen cannot save, and will keep trying. ${messageOf(error)}`)),
    });
    this.session = new Session(this.store, time);
    this.panel = new Panel(context.extensionUri);
    this.solver = new SolverClient(connectSolver);
    this.bookmark = new Bookmark(context.workspaceState);
    this.screen = this.play = new PlayScreen(this, context.globalState);
  }

  /** This window's game, else the newest unfinished one. Looking does not make it this window's. */
  async peekGame(): Promise<Game | undefined> {
    const saved = this.session.game ? undefined : await this.findSaved();
    return this.session.game ?? saved?.game;
  }

  /** The same game as `peekGame`, taken up in this window. */
  async loadGame(panelKey?: string): Promise<Game | undefined> {
    if (!this.session.game) await this.session.adopt(await this.findSaved(panelKey));
    return this.session.game;
  }

  /** Takes up this window's saved game, so that Undo can bring it back once it is replaced. */
  async loadOwnGame(): Promise<void> {
    if (!this.session.game) await this.session.adopt(await this.findOwn());
  }

  startGame(setup: Setup, placement?: Placement): void {
    this.session.start(setup);
    this.show(this.play, placement);
  }

  async resumeGame(placement?: Placement): Promise<void> {
    await this.loadOrDeal();
    this.show(this.play, placement);
  }

  async restorePanel(panel: WebviewPanel, panelKey: string | undefined): Promise<void> {
    this.panel.restore(panel);
    await this.loadOrDeal(panelKey);
  }

  show(screen: Screen, placement?: Placement): void {
    this.panel.show(placement);
    this.switchTo(screen);
  }

  /** Changes what the panel holds, without bringing it forward. */
  switchTo(screen: Screen): void {
    if (screen === this.screen) return;
    this.screen.leave?.();
    this.screen = screen;
    this.keepInStep();
    void reportingErrors(() => screen.present());
  }

  /** Updates all that depends on the game and on whether it can be seen. */
  keepInStep(): void {
    const { panel, session } = this;
    const panelKnows = panel.visible && this.screen === this.play;
    session.setBoardShown(panelKnows);
    const { game, saveKey } = session;
    this.solver.keepWarm(panel.visible && !game?.covered);
    if (!game || !saveKey) return;
    const isOver = game.solved && panel.presence === 'closed';
    this.bookmark.set(isOver ? undefined : { saveKey, panelKnows });
  }

  async close(): Promise<void> {
    this.screen.leave?.();
    this.session.dispose();
    this.panel.dispose();
    this.solver.dispose();
    await this.store.close();
  }

  private async loadOrDeal(panelKey?: string): Promise<void> {
    if (!(await this.loadGame(panelKey))) this.session.start(parseSetup({}, this.settings.size()));
  }

  private async findSaved(panelKey?: string): Promise<Stored | undefined> {
    return (await this.findOwn(panelKey)) ?? reportingErrors(() => this.store.newestUnfinished());
  }

  /** Storage that cannot be read is reported, and must not keep anyone from playing. */
  private async findOwn(panelKey?: string): Promise<Stored | undefined> {
    const saveKey = this.bookmark.saveKey(panelKey);
    return saveKey === undefined ? undefined : reportingErrors(() => this.store.find(saveKey));
  }
}
