import * as v from 'valibot';
import type { TimeSource } from '../game/game';
import { type Save, parseSave } from '../game/save';
import type { Folder } from './folder';

const KEPT_MS = 30 * 86_400_000;

export interface Deletion {
  readonly name: string;
  readonly atMs: number;
  readonly count: number;
}

/** Records that were deleted lately. One deletion is one file: `<time>.<count>.<window>.json`. */
export class DeletedGames {
  constructor(
    private readonly folder: Folder,
    private readonly windowId: string,
    private readonly time: TimeSource,
  ) {}

  async add(saves: readonly Save[]): Promise<void> {
    // Later than the last, even if the clock has been set back.
    const atMs = Math.max(Date.parse(this.time.date()), ((await this.latest())?.atMs ?? 0) + 1);
    await this.folder.write(`${atMs}.${saves.length}.${this.windowId}.json`, saves);
  }

  /** It also drops the deletions whose time is up. */
  async latest(): Promise<Deletion | undefined> {
    const all = (await this.folder.list()).flatMap((name) => {
      const [atMs, count] = name.split('.').map(Number);
      return atMs > 0 && count > 0 && !this.folder.hasFailedToRead(name)
        ? { name, atMs, count }
        : [];
    });
    const oldestMs = Date.parse(this.time.date()) - KEPT_MS;
    await this.folder.delete(all.filter(({ atMs }) => atMs < oldestMs).map(({ name }) => name));
    return all
      .filter(({ atMs }) => atMs >= oldestMs)
      .sort((a, b) => a.atMs - b.atMs)
      .at(-1);
  }

  /** Hands the latest deletion to `restore`, and forgets it only when that has worked. */
  async takeBack(restore: (saves: Save[]) => Promise<unknown>): Promise<Save[]> {
    const { name } = (await this.latest()) ?? {};
    const accept = (json: unknown): Save[] => v.parse(v.array(v.unknown()), json).map(parseSave);
    const saves = name && (await this.folder.read(name, accept));
    if (!saves) return [];
    await restore(saves);
    await this.folder.delete([name]);
    return saves;
  }
}
