import { inBatches } from '../async/batches';
import type { Game, TimeSource } from '../game/game';
import { type Summary, byFinish, summaryOf } from '../game/records';
import { type Save, parseSave, restoreGame, saveOf } from '../game/save';
import { type Folder, gameIdOf } from './folder';
import type { SummaryCache } from './summaryCache';

/** Is given a record both as a game and as it is stored. */
export type Convert<T> = (game: Game, save: Save) => T;

/** A record from elsewhere, which has been replayed and found sound. */
export interface NewRecord {
  readonly save: Save;
  readonly summary: Summary;
}

/** The records: each finished game in a file of its own, which is written once. */
export class FinishedGames {
  constructor(
    private readonly folder: Folder,
    private readonly cache: SummaryCache,
    private readonly windowId: string,
    private readonly time: TimeSource,
  ) {}

  write(game: Game): Promise<void> {
    return this.folder.write(this.nameOf(game.id), saveOf(game));
  }

  /** Writes those that are not here yet, and resolves to their number. */
  async add(records: readonly NewRecord[], onProgress?: (share: number) => void): Promise<number> {
    const seen = new Set((await this.summaries()).map(({ id }) => id));
    const missing = records.filter(({ save }) => !seen.has(save.id) && seen.add(save.id));
    let written = 0;
    await inBatches(missing, async ({ save, summary }) => {
      await this.folder.write(this.nameOf(save.id), save);
      await this.cache.set(this.nameOf(save.id), summary);
      onProgress?.(++written / missing.length);
    });
    await this.allWins(); // Writes the cache.
    return written;
  }

  async isEmpty(): Promise<boolean> {
    return (await this.folder.list()).length === 0;
  }

  /** Oldest first. */
  async summaries(): Promise<Summary[]> {
    return (await this.firstWins()).map(([, summary]) => summary);
  }

  /** `convert` of every game, or of those in `only`, oldest first. */
  async map<T>(convert: Convert<T>, only?: ReadonlySet<string>): Promise<T[]> {
    const wins = (await this.firstWins()).filter(([, { id }]) => only?.has(id) ?? true);
    const names = wins.map(([name]) => name);
    return [...(await this.read(names, convert)).values()];
  }

  /** The records of these games, oldest first. */
  async find(...gameIds: string[]): Promise<Game[]> {
    const wanted = new Set(gameIds);
    const names = (await this.folder.list()).filter((name) => wanted.has(gameIdOf(name)));
    return [...(await this.read(names, (game) => game)).values()].sort(byFinish);
  }

  /** Deletes these games. Unreadable files stay. */
  async delete(gameIds: ReadonlySet<string>): Promise<void> {
    const all = await this.allWins();
    const names = all.filter(([, { id }]) => gameIds.has(id)).map(([name]) => name);
    await inBatches(names, (name) => this.folder.delete([name]));
    if (names.length === all.length) await this.cache.clear();
  }

  /** Two windows can each win their copy of one game. Only the first win is its record. */
  private async firstWins(): Promise<[string, Summary][]> {
    const wins = await this.allWins();
    const seen = new Set<string>();
    return wins.filter(([, { id }]) => !seen.has(id) && seen.add(id));
  }

  private allWins(): Promise<[string, Summary][]> {
    return this.cache.get(
      () => this.folder.list(),
      (names) => this.read(names, summaryOf),
    );
  }

  private read<T>(names: string[], convert: Convert<T>): Promise<Map<string, T>> {
    return this.folder.readAll(names, (json) => {
      const save = parseSave(json);
      return convert(restoreGame(save, this.time), save);
    });
  }

  private nameOf(gameId: string): string {
    return `${gameId}.${this.windowId}.json`;
  }
}
