import { inOrder } from '../async/inOrder';
import { within } from '../async/timeout';
import { Signal } from '../async/signal';
import { type Size, isSameBoard } from '../engine/board';
import type { Slide } from '../engine/moves';
import { dealSetup } from '../game/deals';
import { Game, type Label, type Setup, type TimeSource } from '../game/game';
import type { Input } from '../game/play';
import type { Store } from '../storage/store';
import type { Stored } from '../storage/unfinishedGames';
import { type MayRun, Presence } from './presence';

const MOST_REPLACED = 20;
const JUST_REPLACED_EDITS = 10;
/** A running clock is saved this often, so that a reload loses little of a long think. */
const HEARTBEAT_MS = 2000;

/** VS Code reaches files by way of the workbench, and a stalled link must not stall the game. */
const GLANCE_MS = 500;

export interface SessionOptions {
  readonly store: Store;
  readonly time: TimeSource;
  /** The id of the game that this window had before it was loaded. */
  readonly bookmarked: () => string | undefined;
  readonly usualSize: () => Size;
  /** Storage that cannot be read is reported, and must not keep anyone from playing. */
  readonly onFailure: (error: unknown) => void;
}

/** Owns this window's game. Every change passes through here, to be saved and announced. */
export class Session {
  readonly changes = new Signal();
  readonly presence = new Presence();
  /** Up to date within a turn. */
  game?: Game;
  /** Rises whenever another game, or a newer copy of this one, takes its place. */
  epoch = 0;

  /** What Undo brings back: a game that was in play, then any that were dealt and passed over. */
  private replaced: Game[] = [];
  /** The count of its edits when this game took the place of one that was in play. */
  private replacedBegunAt?: number;
  /** A won game that was opened from text, which is nobody's win here. */
  private exhibit?: Game;
  /** The player's own game, while a lesson is on the board. */
  private parked?: { game?: Game; replaced: Game[] };
  private readonly enqueue = inOrder();
  private heartbeat?: ReturnType<typeof setInterval>;

  constructor(private readonly options: SessionOptions) {
    this.presence.changes.listen(() => {
      if (this.game?.now.running && !this.mayRun.clock) this.commit(this.game);
      else this.changes.fire();
    });
  }

  get mayRun(): MayRun {
    return this.presence.mayRun(this.game?.now.covered ?? false);
  }

  get isInLesson(): boolean {
    return this.parked !== undefined;
  }

  /** Whether it is soon enough to notice that the wrong game is on the board. */
  get hasJustReplaced(): boolean {
    const edits = (this.game?.edits ?? 0) - (this.replacedBegunAt ?? -Infinity);
    return edits <= (this.game?.solved ? 0 : JUST_REPLACED_EDITS);
  }

  get canBringBack(): boolean {
    return this.replaced.length > 0;
  }

  /**
   * Commands and input take turns, in the order in which they arrive. Each turn begins with the
   * current game at its newest state: this window's own, else the last that was played anywhere.
   */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    return this.enqueue(() => this.catchUp().catch(this.options.onFailure).then(work));
  }

  /** A turn for a move on a page. While the player is at play here, it does not wait for the disk. */
  inQuickTurn<T>(work: () => T | Promise<T>): Promise<T> {
    return this.enqueue(async () => {
      if (this.game?.paused) await this.catchUp().catch(this.options.onFailure);
      return work();
    });
  }

  /** The current game, dealt now if there is none. */
  ensureGame(): Game {
    return this.game ?? this.start(dealSetup(this.options.usualSize()));
  }

  /** @param steps Legal ones that are already made. */
  start(
    setup: Setup,
    { labels = [], steps = [] }: { labels?: Label[]; steps?: readonly Slide[] } = {},
  ): Game {
    const old = this.setAside();
    const game = new Game(crypto.randomUUID(), setup, this.options.time);
    for (const label of labels) game.labels.add(label);
    game.playSteps(steps);
    this.exhibit = game.finishedAt ? game : undefined;
    this.takeUp(game, old ? [...this.replaced.slice(0, MOST_REPLACED - 1), old] : this.replaced);
    // Undo then takes back its moves.
    if (game.begun && !game.solved) this.replaced = [];
    this.commit(game);
    return game;
  }

  restart(): void {
    const { game } = this;
    if (!game?.begun) return;
    if (this.parked) return this.startLesson(game.setup);
    const { teaching, setup } = game;
    this.start(setup, { labels: isHelpedDaily(game) ? ['restarted', 'assisted'] : ['restarted'] });
    this.setTeaching(teaching);
  }

  /** Puts a game on the board that is never stored, and that replaces nothing. */
  startLesson(setup: Setup): void {
    if (this.game?.play({ kind: 'wait' })) this.save(this.game);
    this.parked ??= { game: this.game, replaced: this.replaced };
    this.takeUp(new Game(crypto.randomUUID(), setup, this.options.time), []);
    this.setTeaching(true);
  }

  endLesson(): void {
    this.unpark();
    this.announce();
  }

  /** Goes on with a stored game. Resolves to whether it is still there. */
  async switchTo(gameId: string): Promise<boolean> {
    if (this.parked) this.endLesson();
    if (gameId === this.game?.id) return true;
    const stored = await this.options.store.find(gameId);
    if (!stored) return false;
    const old = this.game?.solved ? undefined : this.game;
    this.bringBack(stored.game, []);
    // Undo cannot bring back what a switch replaces, so even an untouched position is kept.
    if (old?.setup.origin === 'loaded' && !old.begun) this.options.store.save(old);
    this.replacedBegunAt = old?.begun ? stored.game.edits : undefined;
    this.changes.fire();
    return true;
  }

  /** Something that the player does. Input that is not possible changes nothing. */
  play(input: Input): void {
    this.presence.attend();
    this.apply(input);
  }

  /** As `play`, for a move that the coach makes: it is no sign that the player is there. */
  apply(input: Input): void {
    if (!this.game?.play(input)) return;
    this.replaced = [];
    this.commit(this.game);
  }

  /** Undoes a move or, before the first one, the start of this game. */
  async undo(): Promise<void> {
    const earlier = this.replaced.at(-1);
    if (!earlier) return this.play({ kind: 'undo' });
    const newer = await this.newerThan(earlier).catch(this.options.onFailure);
    this.bringBack(newer?.game ?? earlier, this.replaced.slice(0, -1));
  }

  /** Changes something about an unfinished game other than its play. */
  amend(change: (game: Game) => void): void {
    if (!this.game || this.game.solved) return;
    change(this.game);
    this.game.edits++;
    this.commit(this.game);
  }

  markAssisted(): void {
    if (!this.game?.labels.has('assisted')) this.amend((game) => game.labels.add('assisted'));
  }

  /** Teaching is help, so it marks the game for good. */
  setTeaching(teaching: boolean): void {
    if (teaching === this.game?.teaching) return;
    this.amend((game) => {
      game.teaching = teaching;
      game.labels.add('assisted');
    });
  }

  private async catchUp(): Promise<void> {
    const { game, options } = this;
    if (this.parked) return;
    if (game && !(await within(GLANCE_MS, options.store.mayBeBehind(game)))) return;
    const stored = await (game ? this.newerThan(game) : this.findFirstGame());
    const earlier = stored?.replaces ? await options.store.find(stored.replaces) : undefined;
    if (!stored) return;
    this.takeUp(stored.game, earlier && !earlier.game.solved ? [earlier.game] : []);
    this.announce();
  }

  private async findFirstGame(): Promise<Stored | undefined> {
    const { store, bookmarked } = this.options;
    const gameId = bookmarked();
    return (gameId && (await store.find(gameId))) || store.newestUnfinished();
  }

  private async newerThan(game: Game): Promise<Stored | undefined> {
    const stored = await this.options.store.find(game.id);
    const isNewer = stored && (stored.game.finishedAt || stored.game.edits > game.edits);
    return isNewer ? stored : undefined;
  }

  private bringBack(game: Game, replaced: Game[]): void {
    const old = this.game;
    this.setAside();
    this.takeUp(game, replaced);
    // Help with a restarted deal is help with the game that it replaced.
    const sharesHelp =
      old?.labels.has('assisted') && isSameBoard(old.setup.start, game.setup.start);
    if (game.solved) this.announce();
    else this.amend(({ labels }) => sharesHelp && labels.add('assisted'));
  }

  /** Returns the game that gives way, if there is anything in it to come back to. */
  private setAside(): Game | undefined {
    this.unpark();
    const { game } = this;
    if (game?.play({ kind: 'wait' })) this.save(game);
    // Dealing again and again must not fill the store.
    if (game && !game.begun && !isHelpedDaily(game)) this.options.store.discard(game);
    return game?.solved ? undefined : game;
  }

  private unpark(): void {
    if (this.parked) this.takeUp(this.parked.game, this.parked.replaced);
    this.parked = undefined;
  }

  private takeUp(game: Game | undefined, replaced: Game[]): void {
    this.game = game;
    this.epoch++;
    this.replaced = replaced;
    this.replacedBegunAt = replaced.some(({ begun }) => begun) ? game?.edits : undefined;
  }

  private commit(game: Game): void {
    if (!this.mayRun.clock) game.play({ kind: 'wait' });
    this.save(game);
    this.announce();
  }

  private save(game: Game): void {
    if (this.parked || game === this.exhibit) return;
    this.options.store.save(game, this.replaced.find(({ begun }) => begun)?.id);
  }

  private announce(): void {
    if (this.game?.now.running) {
      const beat = (): void => (this.game?.now.running ? this.save(this.game) : undefined);
      this.heartbeat ??= setInterval(() => void this.inTurn(beat), HEARTBEAT_MS);
    } else {
      clearInterval(this.heartbeat);
      this.heartbeat = undefined;
    }
    this.changes.fire();
  }
}

/** A day's result is shared, so its game must not shed the help that was had with it. */
function isHelpedDaily({ setup, labels }: Game): boolean {
  return setup.day !== undefined && labels.has('assisted');
}
