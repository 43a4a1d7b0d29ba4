import * as v from 'valibot';
import { inOrder } from '../async/inOrder';
import { type Summary, SummarySchema, byFinish } from '../game/records';
import { FORMAT } from '../game/save';
import type { Folder } from './folder';

const CacheSchema = v.object({
  format: v.picklist([1, FORMAT]),
  summaries: v.array(v.tuple([v.string(), SummarySchema])),
});

type Entry = [name: string, summary: Summary];
type Read = (names: string[]) => Promise<Map<string, Summary>>;

/** Fewer files than this are quicker to read than the cache is to write again. */
const WORTH_CACHING = 100;

/** The summary of each record file, by name. It saves reading them all, and can always be lost. */
export class SummaryCache {
  private summaries?: Promise<Map<string, Summary>>;
  private sources: string[] = [];
  private unwritten = 0;
  private writes = 0;
  private readonly inOrder = inOrder();

  constructor(
    private readonly folder: Folder,
    private readonly windowId: string,
  ) {}

  /**
   * The summaries of exactly the files that are listed, oldest first. It runs after every win, so it
   * keeps its order from call to call.
   * @param read Supplies those that are not known yet.
   */
  get(list: () => Promise<string[]>, read: Read): Promise<Entry[]> {
    // In turn, or an older listing would drop what a newer one has added.
    return this.inOrder(async () => this.follow(await list(), read));
  }

  /** Spares `get` the reading of a file that this window has just written. */
  async set(name: string, summary: Summary): Promise<void> {
    (await (this.summaries ??= this.load())).set(name, summary);
    this.unwritten++;
  }

  async clear(): Promise<void> {
    this.summaries = undefined;
    await this.folder.delete(await this.ownFormatFiles());
  }

  private async follow(names: string[], read: Read): Promise<Entry[]> {
    const known = await (this.summaries ??= this.load());
    const unknown = names.filter((name) => !known.has(name));
    if (known.size > names.length - unknown.length) {
      const listed = new Set(names);
      for (const name of known.keys()) if (!listed.has(name)) known.delete(name);
    }
    const fresh = await read(unknown);
    fresh.forEach((summary, name) => known.set(name, summary));
    const entries = oldestFirst([...known]);
    this.unwritten += fresh.size;
    if (this.unwritten >= WORTH_CACHING) await this.write(entries).catch(() => undefined);
    return entries;
  }

  private async ownFormatFiles(): Promise<string[]> {
    return (await this.folder.list()).filter(
      (name) => Number(/^v(\d+)\./.exec(name)?.[1]) <= FORMAT,
    );
  }

  private async load(): Promise<Map<string, Summary>> {
    this.sources = await this.ownFormatFiles().catch(() => []);
    const caches = await this.folder.readAll(this.sources, (json) => v.parse(CacheSchema, json));
    return new Map(oldestFirst([...caches.values()].flatMap((cache) => cache.summaries)));
  }

  private async write(summaries: Entry[]): Promise<void> {
    const name = `v${FORMAT}.${this.windowId}.${++this.writes}.json`;
    const outdated = this.sources;
    this.unwritten = 0;
    this.summaries = Promise.resolve(new Map(summaries));
    await this.folder.write(name, { format: FORMAT, summaries });
    this.sources = [name];
    await this.folder.delete(outdated);
  }
}

function oldestFirst(entries: Entry[]): Entry[] {
  return entries.sort((a, b) => byFinish(a[1], b[1]));
}
