import { inBatches } from '../async/batches';
import { inOrder } from '../async/inOrder';
import { Signal } from '../async/signal';
import { inSlices } from '../async/slices';
import { familyOf } from '../game/branches';
import type { Game, MutableGame, TimeSource } from '../game/game';
import { type Summary, byFinish, summaryOf } from '../records/records';
import type { Save } from '../game/save';
import { type Copy, copyOf } from './copies';
import type { Folder } from './folder';
import type { SummaryCache } from './summaryCache';
import { SummaryList, fingerprintOf, resultKeyOf } from './summaryList';

/** Takes what is wanted from a record as soon as it is read, since thousands of games are large. */
type Convert<T> = (game: MutableGame, save: Save) => T;

/** A record to be added. Its moves have been played or replayed, so it is known to be valid. */
export interface NewRecord {
  readonly save: Save;
  readonly summary: Summary;
}

export function newRecord(game: Game, save: Save): NewRecord {
  return { save, summary: { ...summaryOf(game), ...(save.order && { order: save.order }) } };
}

/** The finished games, each in a file that is written once, and the live list of their summaries. */
export class Records {
  /** Fires when `list` has changed. */
  readonly changes = new Signal();
  /**
   * Oldest first, each with the labels by which it counts. It is `undefined` until the first
   * `refresh`, and a new array after each change.
   */
  list?: readonly Summary[];
  private readonly summaries = new SummaryList();
  /** The records not yet written, by file name. While the disk is full, they exist only here. */
  private readonly unwritten = new Map<string, Save>();
  private readonly inOrder = inOrder();

  constructor(
    private readonly folder: Folder,
    private readonly cache: SummaryCache,
    private readonly windowId: string,
    private readonly time: TimeSource,
  ) {}

  /** Looks at the disk for what other windows have added or deleted, and resolves to the list. */
  refresh(): Promise<readonly Summary[]> {
    return this.inOrder(async () => {
      const { summaries, cache, time } = this;
      // Taken before the listing, so that a record which is added meanwhile does not seem gone.
      const known = summaries.names();
      const names = await this.names();
      const listed = new Set(names);
      const gone = known.filter((name) => !listed.has(name));
      await inSlices(gone, time.monotonic, (name) => summaries.remove(name));
      const cached = this.list ? new Map<string, Summary>() : await cache.read();
      // The cache is nearly in order of date, and starting from that order makes sorting quick.
      const found = Array.from(cached, ([name, summary]) => ({ name, summary })).filter(
        ({ name }) => listed.has(name),
      );
      const unknown = names.filter((name) => !cached.has(name) && !summaries.hasFile(name));
      await inBatches(unknown, async (name) => {
        const record = await this.read(name, newRecord);
        if (record) found.push({ name, summary: record.summary });
      });
      await inSlices(oldestFirst(found), time.monotonic, ({ name, summary }) =>
        cached.has(name) ? summaries.add(name, summary) : this.note(name, summary),
      );
      // Sorting gets a slice of its own, since the listeners then go through every record too.
      await inSlices([summaries], time.monotonic, (all) => all.oldestFirst());
      await cache.write();
      return this.publish();
    });
  }

  /** Adds a game that has just ended to the list, and returns the function that writes its file. */
  enter({ save, summary }: NewRecord): () => Promise<void> {
    const name = this.nameOf(summary);
    if (!this.summaries.hasResult(summary)) {
      this.unwritten.set(name, save);
      this.note(name, summary);
    }
    if (this.list) this.publish();
    return async () => {
      if (this.unwritten.has(name)) await this.folder.write(name, save);
      this.unwritten.delete(name);
    };
  }

  /** Writes the records that are new, and resolves to those. `list` changes at the next `refresh`. */
  async add(records: readonly NewRecord[]): Promise<Summary[]> {
    const added = new Map<string, Summary>();
    await inBatches(oldestFirst(records), async ({ save, summary }) => {
      if (this.summaries.hasResult(summary) || added.has(resultKeyOf(summary))) return;
      added.set(resultKeyOf(summary), summary);
      const name = this.nameOf(summary);
      await this.folder.write(name, save);
      this.note(name, summary);
    });
    return [...added.values()];
  }

  /** Deletes the files of these records. `list` changes at the next `refresh`. */
  async delete(ids: readonly string[]): Promise<void> {
    const names = ids.flatMap((id) => this.summaries.namesOf(id));
    for (const name of names) this.unwritten.delete(name);
    await inBatches(names, (name) => this.folder.delete([name]));
  }

  /** Reads and converts every record that can be read, oldest first. */
  async map<T>(convert: (game: Game, save: Save, counted: Summary) => T | undefined): Promise<T[]> {
    return inBatches(await this.refresh(), (summary) =>
      this.readListed(summary.id, (game, save) => convert(game, save, summary)),
    );
  }

  /** Reads and converts the records with these ids, in that order, but for those that are gone. */
  async find<T>(ids: readonly string[], convert: Convert<T>): Promise<T[]> {
    if (!this.list) await this.refresh();
    return inBatches(ids, (id) => this.readListed(id, convert));
  }

  /** The records of these families of games. It needs no `refresh`. */
  async copies(families: ReadonlySet<string>): Promise<Copy[]> {
    const names = (await this.names()).filter((name) => families.has(familyOf(name)));
    return inBatches(names, (name) => this.read(name, (game, save) => ({ game, save })));
  }

  private async names(): Promise<string[]> {
    return [...this.unwritten.keys()].concat(await this.folder.list());
  }

  /** The id that the list has given a record can differ from the one in its file. */
  private async readListed<T>(id: string, convert: Convert<T>): Promise<T | undefined> {
    const name = this.summaries.namesOf(id).at(0);
    return name ? this.read(name, convert, { id }) : undefined;
  }

  private async read<T>(name: string, convert: Convert<T>, changes = {}): Promise<T | undefined> {
    const accept = (json: unknown): T => {
      const { game, save } = copyOf({ ...(json as object), ...changes }, this.time);
      return convert(game, save);
    };
    const unwritten = this.unwritten.get(name);
    return unwritten ? accept(unwritten) : this.folder.read(name, accept);
  }

  private note(name: string, summary: Summary): void {
    this.summaries.add(name, summary);
    this.cache.add(name, summary);
  }

  private publish(): readonly Summary[] {
    const before = this.list;
    const list = (this.list = this.summaries.oldestFirst());
    if (list !== before) this.changes.fire();
    return list;
  }

  private nameOf(summary: Summary): string {
    return `${summary.id}.${this.windowId}.${fingerprintOf(summary)}.json`;
  }
}

/** Records are listed in this order, so that the earlier of two wins of one game keeps its id. */
function oldestFirst<T extends { summary: Summary }>(records: readonly T[]): T[] {
  return records.toSorted((a, b) => byFinish(a.summary, b.summary));
}
