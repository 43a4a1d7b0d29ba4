import { inOrder } from '../async/inOrder';
import { Signal } from '../async/signal';
import type { Game, TimeSource } from '../game/game';
import { type Summary, summaryOf } from '../game/records';
import { type Save, restoreGame, saveOf } from '../game/save';
import { DeletedGames } from './deletedGames';
import { type Convert, FinishedGames, type NewRecord } from './finishedGames';
import { type Files, Folder, type OnUnreadable } from './folder';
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
  /** This window has deleted records, or added some that were not won here. */
  readonly recordEdits = new Signal();
  readonly time: TimeSource;
  private readonly unfinished: UnfinishedGames;
  private readonly finished: FinishedGames;
  private readonly deleted: DeletedGames;
  private readonly queue: WriteQueue;
  /** On a full disk, these are nowhere else. */
  private readonly unwritten = new Map<string, Stored>();
  private readonly inEditOrder = inOrder();

  constructor({ directory, windowId, time, onUnreadable, onWriteFailure }: StoreOptions) {
    const folder = (path: string): Folder =>
      new Folder(directory(path), (name, reason) => onUnreadable(`${path}/${name}`, reason));
    const cache = new SummaryCache(new Folder(directory('cache'), () => undefined), windowId);
    this.time = time;
    this.unfinished = new UnfinishedGames(folder('games'), windowId, time);
    this.finished = new FinishedGames(folder('records'), cache, windowId, time);
    this.deleted = new DeletedGames(folder('deleted'), windowId, time);
    this.queue = new WriteQueue(onWriteFailure);
  }

  /** Saves the game soon, and a finished one at once. */
  save(game: Game, replaces?: string): void {
    const stored = { game, replaces };
    this.unwritten.set(game.id, stored);
    this.queue.add(game.id, async () => {
      await (game.finishedAt ? this.record(game) : this.unfinished.write(game, replaces));
      if (this.unwritten.get(game.id) === stored) this.unwritten.delete(game.id);
    });
    if (game.finishedAt) void this.queue.flush();
  }

  /** Forgets this window's copy of a game. */
  discard(game: Game): void {
    this.unwritten.delete(game.id);
    this.queue.add(game.id, () => this.unfinished.deleteOwn(game.id));
  }

  flush(): Promise<void> {
    return this.queue.flush();
  }

  /** The newest state of a game, whichever window made it. Copies can outlive a win. */
  async find(gameId: string): Promise<Stored | undefined> {
    const own = this.unwritten.get(gameId);
    const copy = await this.unfinished.find(gameId);
    // After the copies: a win writes its record first, and then deletes them.
    const record = (await this.finished.find(gameId)).at(0);
    if (record) return { game: record };
    return own && own.game.edits >= (copy?.game.edits ?? 0) ? own : copy;
  }

  /** Whether another window may have played on in this game. It is quick enough for every move. */
  async mayBeBehind(game: Game): Promise<boolean> {
    return !game.finishedAt && !this.queue.isBusy && !(await this.unfinished.hasSoleCopy(game.id));
  }

  /** The games in progress, the one that was played last first. */
  async unfinishedSaves(): Promise<Save[]> {
    await this.flush();
    const own = [...this.unwritten.values()].map(({ game }) => saveOf(game)).reverse();
    const saves = [
      ...own,
      ...(await this.unfinished.list()).filter(({ id }) => !this.unwritten.has(id)),
    ];
    const won = await this.finished.find(...saves.map(({ id }) => id));
    return saves.filter(({ id, finishedAt }) => !finishedAt && !won.some((game) => game.id === id));
  }

  /** As `unfinishedSaves`, but each is replayed, and a damaged one gives way to an older state. */
  async soundUnfinishedSaves(): Promise<Save[]> {
    const saves: Save[] = [];
    for (const { id, savedAt, order } of await this.unfinishedSaves()) {
      const { game } = (await this.find(id)) ?? {};
      if (game && !game.finishedAt) saves.push({ ...saveOf(game), savedAt, order });
    }
    return saves;
  }

  /** Takes the games that are new here or have come further, and resolves to their number. */
  async addUnfinished(saves: readonly Save[]): Promise<number> {
    let added = 0;
    for (const save of saves) {
      const { game } = (await this.find(save.id)) ?? {};
      if (game && (game.finishedAt || game.edits >= (save.edits ?? 0))) continue;
      await this.unfinished.writeImported(save);
      added++;
    }
    return added;
  }

  async newestUnfinished(): Promise<Stored | undefined> {
    for (const { id } of await this.unfinishedSaves()) {
      const stored = await this.unfinished.find(id);
      if (stored && !stored.game.solved) return stored;
    }
    return undefined;
  }

  /** Oldest first. */
  async summaries(): Promise<Summary[]> {
    await this.flush();
    return this.finished.summaries();
  }

  /** It reads no file. */
  async hasRecords(): Promise<boolean> {
    await this.flush();
    return !(await this.finished.isEmpty());
  }

  async mapRecords<T>(convert: Convert<T>): Promise<T[]> {
    await this.flush();
    const unwritten = [...this.unwritten.values()].filter(({ game }) => game.finishedAt);
    const written = await this.finished.map(convert);
    return [...written, ...unwritten.map(({ game }) => convert(game, saveOf(game)))];
  }

  /** Those that are still there, oldest first. */
  async findRecords(gameIds: readonly string[]): Promise<Game[]> {
    await this.flush();
    return this.finished.find(...gameIds);
  }

  /** Adds those that are not here yet, and resolves to their number. */
  addRecords(records: readonly NewRecord[], onProgress?: (share: number) => void): Promise<number> {
    return this.editRecords(async () => {
      const added = await this.finished.add(records, onProgress);
      // As after any win, so that a window which has one of these games finds its record.
      await this.unfinished.deleteGames(new Set(records.map(({ save }) => save.id)));
      return added;
    });
  }

  /** Nothing is deleted until all that `undoDeletion` needs is written. */
  deleteRecords(gameIds: ReadonlySet<string>): Promise<void> {
    return this.editRecords(async () => {
      const saves = await this.finished.map((_, save) => save, gameIds);
      if (saves.length > 0) await this.deleted.add(saves);
      // Without its record, a leftover copy would come back as a game to resume.
      await this.unfinished.deleteGames(gameIds);
      await this.finished.delete(new Set(saves.map(({ id }) => id)));
    });
  }

  /** How many records `undoDeletion` would bring back. */
  async lastDeletedCount(): Promise<number> {
    return (await this.deleted.latest())?.count ?? 0;
  }

  /** Takes back the latest deletion of any window, and resolves to its records. */
  undoDeletion(): Promise<Save[]> {
    const check = (save: Save): NewRecord => ({
      save,
      summary: summaryOf(restoreGame(save, this.time)),
    });
    return this.editRecords(() =>
      this.deleted.takeBack((saves) => this.finished.add(saves.map(check))),
    );
  }

  /** One at a time, so that two imports of one backup cannot both add a record. */
  private editRecords<T>(edit: () => Promise<T>): Promise<T> {
    return this.inEditOrder(() => this.flush().then(edit).finally(this.recordEdits.fire));
  }

  private async record(game: Game): Promise<void> {
    await this.finished.write(game);
    // The record stands in for a copy that cannot be deleted, and must not be written again.
    await this.unfinished.deleteGames(new Set([game.id])).catch(() => undefined);
  }
}
