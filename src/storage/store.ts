import { inOrder } from '../async/inOrder';
import { Signal } from '../async/signal';
import { chunksOf } from '../async/slices';
import { familyOf } from '../game/branches';
import type { Game, TimeSource } from '../game/game';
import { type Summary, byFinish, summaryOf } from '../game/records';
import { type Save, restoreGame, saveOf } from '../game/save';
import { type Files, Folder, type OnUnreadable } from './folder';
import { type Convert, type NewRecord, Records } from './records';
import { SummaryCache } from './summaryCache';
import { Trash } from './trash';
import { type Stored, UnfinishedGames } from './unfinishedGames';
import { WriteQueue } from './writeQueue';

/** This many records are deleted or restored in one go, which must not stall the extension host. */
const RECORDS_AT_ONCE = 200;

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
  readonly records: Records;
  private readonly unfinished: UnfinishedGames;
  private readonly deleted: Trash;
  private readonly cache: SummaryCache;
  private readonly queue: WriteQueue;
  /** On a full disk, these are nowhere else. */
  private readonly unwritten = new Map<string, Stored>();
  private readonly inEditOrder = inOrder();

  constructor({ directory, windowId, time, onUnreadable, onWriteFailure }: StoreOptions) {
    const folder = (path: string): Folder =>
      new Folder(directory(path), (name, reason) => onUnreadable(`${path}/${name}`, reason));
    this.cache = new SummaryCache(new Folder(directory('cache'), () => undefined), windowId);
    this.time = time;
    this.unfinished = new UnfinishedGames(folder('games'), windowId, time);
    this.records = new Records(folder('records'), this.cache, windowId, time);
    this.deleted = new Trash(folder('deleted'), windowId, time);
    this.queue = new WriteQueue(onWriteFailure);
  }

  /** Saves the game soon, and a finished one at once. */
  save(game: Game, replaces?: string): void {
    if (game.finishedAt) return this.record(game);
    const stored = { game, replaces };
    this.unwritten.set(game.id, stored);
    this.queue.add(game.id, async () => {
      await this.unfinished.write(game, replaces);
      if (this.unwritten.get(game.id) === stored) this.unwritten.delete(game.id);
    });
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
    const record = (await this.recordsOf([gameId])).at(0);
    if (record) return { game: record };
    return own && own.game.edits >= (copy?.game.edits ?? 0) ? own : copy;
  }

  /** The stored copy or record that descends from this game, if there is one. */
  async newerThan(game: Game): Promise<Stored | undefined> {
    const stored = await this.find(game.id);
    const isNewer = stored && (stored.game.finishedAt || stored.game.edits > game.edits);
    return isNewer ? stored : undefined;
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
    const won = await this.recordsOf(saves.map(({ id }) => id));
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
    return [...(await this.records.refresh())];
  }

  /** It reads no file. */
  async hasRecords(): Promise<boolean> {
    return !(await this.records.isEmpty());
  }

  /** `convert` of every record, oldest first. */
  async mapRecords<T>(convert: Convert<T>): Promise<T[]> {
    const ids = (await this.records.refresh()).map(({ id }) => id);
    return this.records.map(ids, convert);
  }

  /** Those that are still there, in the order given. */
  async findRecords(ids: readonly string[]): Promise<Game[]> {
    if (!this.records.list) await this.records.refresh();
    return this.records.map(ids, (game) => game);
  }

  /** Adds those that are not here yet, and resolves to their number. */
  addRecords(records: readonly NewRecord[], onProgress?: (share: number) => void): Promise<number> {
    return this.editRecords(async () => {
      const added = await this.records.add(records, onProgress);
      // As after any win, so that a window which has one of these games finds its record.
      await this.unfinished.deleteGames(new Set(records.map(({ save }) => save.id)));
      return added;
    });
  }

  /** No record is deleted until the trash has it. One that cannot be read stays. */
  deleteRecords(ids: ReadonlySet<string>): Promise<void> {
    return this.editRecords(async () => {
      const putInTrash = await this.deleted.begin();
      for (const some of chunksOf([...ids], RECORDS_AT_ONCE)) {
        const saves = await this.records.map(some, (_, save) => save);
        if (saves.length > 0) await putInTrash(saves);
        // Without its record, a leftover copy would come back as a game to resume.
        await this.unfinished.deleteGames(new Set(some));
        await this.records.delete(saves.map(({ id }) => id));
      }
      if (ids.size >= (this.records.list?.length ?? 0)) await this.cache.clear();
    });
  }

  /** How many records `undoDeletion` would bring back. */
  lastDeletedCount(): Promise<number> {
    return this.deleted.latestCount();
  }

  /** Brings back the records that were deleted last, in any window. */
  undoDeletion(): Promise<void> {
    const check = (save: Save): NewRecord => ({
      save,
      summary: summaryOf(restoreGame(save, this.time)),
    });
    return this.editRecords(() =>
      this.deleted.takeBack((saves) => this.records.add(saves.map(check))),
    );
  }

  /** One at a time, so that two imports of one backup cannot both add a record. */
  private editRecords<T>(edit: () => Promise<T>): Promise<T> {
    return this.inEditOrder(async () => {
      await this.flush();
      await this.records.refresh();
      return edit()
        .finally(() => this.records.refresh())
        .finally(this.recordEdits.fire);
    });
  }

  private async recordsOf(ids: string[]): Promise<Game[]> {
    const games = await this.records.mapFamilies(new Set(ids.map(familyOf)), (game) => game);
    return games.sort(byFinish);
  }

  private record(game: Game): void {
    const write = this.records.enter(game);
    this.unwritten.delete(game.id);
    this.queue.add(game.id, async () => {
      await write();
      // The record stands in for a copy that cannot be deleted.
      await this.unfinished.deleteGames(new Set([game.id])).catch(() => undefined);
    });
    void this.queue.flush();
  }
}
