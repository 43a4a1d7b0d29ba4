import type { Game, TimeSource } from '../game/game';
import { type Summary, summaryOf } from '../game/records';
import { parseSave, restoreGame, saveOf } from '../game/save';
import { type Folder, gameIdOf } from './folder';
import type { SummaryCache } from './summaryCache';

/** The records: each finished game in a file of its own, which is written once. */
export class FinishedGames {
  constructor(
    private readonly folder: Folder,
    private readonly cache: SummaryCache,
    private readonly windowId: string,
    private readonly time: TimeSource,
  ) {}

  async write(game: Game): Promise<void> {
    const name = `${game.id}.${this.windowId}.json`;
    try {
      await this.folder.write(name, saveOf(game));
    } catch (error) {
      // A full disk leaves half a file, which would pass for a damaged record.
      await this.folder.delete([name]).catch(() => undefined);
      throw error;
    }
  }

  /** Oldest first. */
  async summaries(): Promise<Summary[]> {
    return (await this.firstWins()).map(([, summary]) => summary);
  }

  /** `convert` of every game, oldest first. */
  async map<T>(convert: (game: Game) => T): Promise<T[]> {
    const names = (await this.firstWins()).map(([name]) => name);
    return [...(await this.read(names, convert)).values()];
  }

  async find(gameId: string): Promise<Game | undefined> {
    const names = (await this.folder.list()).filter((name) => gameIdOf(name) === gameId);
    const games = [...(await this.read(names, (game) => game)).values()];
    return games.sort(byFinish).at(0);
  }

  /** Deletes these games. Unreadable files stay. */
  async delete(gameIds: ReadonlySet<string>): Promise<void> {
    const all = [...(await this.allWins())];
    const names = all.filter(([, { id }]) => gameIds.has(id)).map(([name]) => name);
    await this.folder.delete(names);
    if (names.length === all.length) await this.cache.clear();
  }

  /** Two windows can each win their copy of one game. Only the first win is its record. */
  private async firstWins(): Promise<[string, Summary][]> {
    const wins = [...(await this.allWins())].sort(([, a], [, b]) => byFinish(a, b));
    const seen = new Set<string>();
    return wins.filter(([, { id }]) => !seen.has(id) && seen.add(id));
  }

  private async allWins(): Promise<Map<string, Summary>> {
    return this.cache.get(await this.folder.list(), (names) => this.read(names, summaryOf));
  }

  private read<T>(names: string[], convert: (game: Game) => T): Promise<Map<string, T>> {
    return this.folder.readAll(names, (json) => convert(restoreGame(parseSave(json), this.time)));
  }
}

function byFinish(a: { finishedAt?: string }, b: { finishedAt?: string }): number {
  const [first, second] = [a.finishedAt ?? '', b.finishedAt ?? ''];
  return Number(first > second) - Number(first < second);
}
