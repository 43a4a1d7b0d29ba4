import * as v from 'valibot';
import { type Summary, SummarySchema } from '../game/records';
import { FORMAT } from '../game/save';
import type { Folder } from './folder';

const CacheSchema = v.object({
  format: v.picklist([1, FORMAT]),
  summaries: v.array(v.tuple([v.string(), SummarySchema])),
});

/** Fewer files than this are quicker to read than the cache is to write again. */
const WORTH_CACHING = 100;

/** The summary of each record file, by name. It saves reading them all, and can always be lost. */
export class SummaryCache {
  private summaries?: Promise<Map<string, Summary>>;
  private sources: string[] = [];
  private unwritten = 0;
  private writes = 0;

  constructor(
    private readonly folder: Folder,
    private readonly windowId: string,
  ) {}

  /** The summaries of exactly `names`; `read` supplies those that are not known yet. */
  async get(
    names: string[],
    read: (names: string[]) => Promise<Map<string, Summary>>,
  ): Promise<Map<string, Summary>> {
    const known = await (this.summaries ??= this.load());
    const fresh = await read(names.filter((name) => !known.has(name)));
    fresh.forEach((summary, name) => known.set(name, summary));
    const current = new Map<string, Summary>();
    for (const name of names) {
      const summary = known.get(name);
      if (summary) current.set(name, summary);
    }
    this.unwritten += fresh.size;
    if (this.unwritten >= WORTH_CACHING) await this.write(current).catch(() => undefined);
    return current;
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

  private async ownFormatFiles(): Promise<string[]> {
    return (await this.folder.list()).filter(
      (name) => Number(/^v(\d+)\./.exec(name)?.[1]) <= FORMAT,
    );
  }

  private async load(): Promise<Map<string, Summary>> {
    this.sources = await this.ownFormatFiles().catch(() => []);
    const caches = await this.folder.readAll(this.sources, (json) => v.parse(CacheSchema, json));
    return new Map([...caches.values()].flatMap((cache) => cache.summaries));
  }

  private async write(summaries: Map<string, Summary>): Promise<void> {
    const name = `v${FORMAT}.${this.windowId}.${++this.writes}.json`;
    const outdated = this.sources;
    this.unwritten = 0;
    await this.folder.write(name, { format: FORMAT, summaries: [...summaries] });
    this.sources = [name];
    await this.folder.delete(outdated);
  }
}
