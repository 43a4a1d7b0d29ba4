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

  write(game: Game): Promise<void> {
    return this.folder.write(`${game.id}.${this.windowId}.json`, saveOf(game));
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

  /** The records of these games, oldest first. */
  async find(...gameIds: string[]): Promise<Game[]> {
    const names = (await this.folder.list()).filter((name) => gameIds.includes(gameIdOf(name)));
    return [...(await this.read(names, (game) => game)).values()].sort(byFinish);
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
