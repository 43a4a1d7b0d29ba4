import { EventEmitter } from 'vscode';
import { isSameBoard } from '../engine/board';
import { Game, type Label, type Setup, type TimeSource } from '../game/game';
import type { Move } from '../game/history';
import type { Store } from '../storage/store';
import type { Stored } from '../storage/unfinishedGames';

const MOST_REPLACED = 20;

/** This window's game. Every change passes through here, to be saved and announced. */
export class Session {
  private readonly changed = new EventEmitter<Game>();
  readonly onDidChange = this.changed.event;

  private current?: Stored;
  /** What Undo brings back: a game that was in play, then any that were dealt and passed over. */
  private replaced: Stored[] = [];
  private boardShown = false;

  constructor(
    private readonly store: Store,
    private readonly time: TimeSource,
  ) {}

  get game(): Game | undefined {
    return this.current?.game;
  }

  get saveKey(): string | undefined {
    return this.current?.key;
  }

  get canBringBack(): boolean {
    return this.replaced.length > 0;
  }

  /** Goes on with a saved game, unless another has been started while it was being read. */
  async adopt(stored: Stored | undefined): Promise<void> {
    const replaced = stored?.replaces ? await this.store.find(stored.replaces) : undefined;
    if (!stored || this.current) return;
    this.current = stored;
    this.replaced = replaced && !replaced.game.solved ? [replaced] : [];
    this.changed.fire(stored.game);
  }

  start(setup: Setup, label?: Label): void {
    this.stopClock();
    const old = this.current;
    if (old && !old.game.solved) {
      this.replaced = [...this.replaced.slice(0, MOST_REPLACED - 1), old];
    }
    // Dealing again and again must not push real games out of storage.
    if (old && !old.game.begun) this.store.discard(old.game);
    const game = new Game(crypto.randomUUID(), setup, this.time);
    if (label) game.labels.add(label);
    this.commit(game);
  }

  restart(): void {
    if (this.game?.begun) this.start(this.game.setup, 'restarted');
  }

  /** A move that is not possible changes nothing. */
  play(move: Move): void {
    const game = this.game;
    if (!game?.play(move)) return;
    this.replaced = [];
    this.commit(game);
  }

  /** Undoes a move or, before the first one, the start of this game. */
  undo(): void {
    const [game, earlier] = [this.game, this.replaced.pop()];
    if (!game || !earlier) return this.play({ kind: 'undo' });
    // Help with a restarted deal is help with the game that it replaced.
    if (game.labels.has('assisted') && isSameBoard(game.setup.start, earlier.game.setup.start)) {
      earlier.game.labels.add('assisted');
    }
    this.store.discard(game);
    this.commit(earlier.game);
  }

  pause(): void {
    this.updateUnfinished((game) => game.pause());
  }

  resume(): void {
    this.updateUnfinished((game) => game.resume());
  }

  markAssisted(): void {
    if (this.game?.labels.has('assisted')) return;
    this.updateUnfinished((game) => game.labels.add('assisted'));
  }

  stopClock(): void {
    if (this.game?.stopClock()) this.commit(this.game);
  }

  /** The clock runs only while the player can see the board. */
  setBoardShown(shown: boolean): void {
    this.boardShown = shown;
    if (!shown) this.stopClock();
  }

  dispose(): void {
    this.stopClock();
    this.changed.dispose();
  }

  private updateUnfinished(change: (game: Game) => void): void {
    if (!this.game || this.game.solved) return;
    change(this.game);
    this.commit(this.game);
  }

  private commit(game: Game): void {
    if (!this.boardShown) game.stopClock();
    const replaces = this.replaced.find((stored) => stored.game.begun)?.key;
    this.current = { game, key: this.store.save(game, replaces) };
    this.changed.fire(game);
  }
}
