import type { Game, TimeSource } from '../game/game';
import type { Summary } from '../game/records';
import { FinishedGames } from './finishedGames';
import { type Files, Folder, type OnUnreadable, gameIdOf } from './folder';
import { SummaryCache } from './summaryCache';
import { type Stored, UnfinishedGames } from './unfinishedGames';
import { WriteQueue } from './writeQueue';

export interface StoreOptions {
  readonly directory: (name: string) => Files;
  /** Unique to this run of this window. It is in the name of every file that the window writes. */
  readonly windowId: string;
  readonly time: TimeSource;
  readonly onUnreadable: OnUnreadable;
  readonly onWriteFailure: (error: unknown) => void;
}

/** Everything that Fifteen keeps on disk. */
export class Store {
  private readonly unfinished: UnfinishedGames;
  private readonly finished: FinishedGames;
  private readonly queue: WriteQueue;

  constructor({ directory, windowId, time, onUnreadable, onWriteFailure }: StoreOptions) {
    const folder = (path: string): Folder =>
      new Folder(directory(path), (name, reason) => onUnreadable(`${path}/${name}`, reason));
    const cache = new SummaryCache(new Folder(directory('cache'), () => undefined), windowId);
    this.unfinished = new UnfinishedGames(folder('games'), windowId, time);
    this.finished = new FinishedGames(folder('records'), cache, windowId, time);
    this.queue = new WriteQueue(onWriteFailure);
  }

  /** Saves the game soon, and a win at once. Returns the key under which it can be found. */
  save(game: Game, replaces?: string): string {
    if (game.finishedAt) {
      this.queue.add(game.id, () => this.record(game));
      void this.queue.flush();
    } else {
      // A game that is won while this waits has been replaced in the queue by its record.
      this.queue.add(game.id, async () => {
        if (!game.finishedAt) await this.unfinished.write(game, replaces);
      });
    }
    return this.unfinished.ownKey(game.id);
  }

  /** Forgets this window's copy of a game. */
  discard(game: Game): void {
    this.queue.add(game.id, () => this.unfinished.deleteOwn(game.id));
  }

  flush(): Promise<void> {
    return this.queue.flush();
  }

  close(): Promise<void> {
    return this.queue.close();
  }

  /** That very copy, else the game's record, else the newest copy that any window made. */
  async find(key: string): Promise<Stored | undefined> {
    const copy = await this.unfinished.newest((other) => other === key);
    if (copy) return copy;
    const game = await this.finished.find(gameIdOf(key));
    if (game) return { game, key };
    return this.unfinished.newest((other) => gameIdOf(other) === gameIdOf(key));
  }

  async newestUnfinished(): Promise<Stored | undefined> {
    // Other windows' copies of a game outlive its win.
    const won = new Set<string>();
    for (;;) {
      const stored = await this.unfinished.newest((key) => !won.has(gameIdOf(key)));
      if (!stored || !(stored.game.solved || (await this.finished.find(stored.game.id)))) {
        return stored;
      }
      won.add(gameIdOf(stored.key));
    }
  }

  /** Oldest first. */
  async summaries(): Promise<Summary[]> {
    await this.flush();
    return this.finished.summaries();
  }

  async mapRecords<T>(convert: (game: Game) => T): Promise<T[]> {
    await this.flush();
    return this.finished.map(convert);
  }

  findRecord(gameId: string): Promise<Game | undefined> {
    return this.finished.find(gameId);
  }

  async deleteRecords(gameIds: ReadonlySet<string>): Promise<void> {
    // Without its record, a leftover copy would come back as a game to resume.
    await this.unfinished.deleteGames(gameIds);
    await this.finished.delete(gameIds);
  }

  private async record(game: Game): Promise<void> {
    await this.finished.write(game);
    // The record stands in for a copy that cannot be deleted, and must not be written again.
    await this.unfinished.deleteOwn(game.id).catch(() => undefined);
  }
}
