import type { Game, TimeSource } from '../game/game';
import { type Save, parseSave, restoreGame, saveOf } from '../game/save';
import { type Folder, gameIdOf } from './folder';

const KEPT_GAMES = 20;
/** The latest games of this many windows come first, since those windows may still be open. */
const SPARED_WINDOWS = 10;
/** Each window, and each reload, that goes on with a game makes a copy of it. */
const KEPT_COPIES = 5;

export interface Stored {
  readonly game: Game;
  /** Names one window's copy of the game: `<game>.<window>`. */
  readonly key: string;
  /** The key of the game that Undo can bring back. */
  readonly replaces?: string;
}

interface SaveFile {
  readonly name: string;
  readonly key: string;
  readonly save: Save;
}

/**
 * Games in progress. A window writes only its own copy of a game, to two files in turn, so a kill
 * in the middle of a write leaves the other one whole.
 */
export class UnfinishedGames {
  private readonly revisions = new Map<string, number>();

  constructor(
    private readonly folder: Folder,
    private readonly windowId: string,
    private readonly time: TimeSource,
  ) {}

  ownKey(gameId: string): string {
    return `${gameId}.${this.windowId}`;
  }

  async write(game: Game, replaces?: string): Promise<void> {
    const revision = (this.revisions.get(game.id) ?? 0) + 1;
    const save = { ...saveOf(game), savedAt: this.time.date(), revision, replaces };
    await this.folder.write(this.ownFiles(game.id)[revision % 2], save);
    // Only now: after a failed write, the next one must not go to the good file.
    this.revisions.set(game.id, revision);
    if (revision === 1) await this.prune(game.id);
  }

  async deleteOwn(gameId: string): Promise<void> {
    await this.folder.delete(this.ownFiles(gameId));
    this.revisions.delete(gameId);
  }

  /** Deletes every window's copy of these games. */
  async deleteGames(gameIds: ReadonlySet<string>): Promise<void> {
    const files = await this.newestFirst((key) => gameIds.has(gameIdOf(key)));
    await this.folder.delete(files.map((file) => file.name));
  }

  /** The newest valid save among the copies that `isWanted` lets through. */
  async newest(isWanted: (key: string) => boolean): Promise<Stored | undefined> {
    for (const { name, key } of await this.newestFirst(isWanted)) {
      const stored = await this.folder.read(name, (json) => {
        const save = parseSave(json);
        return { game: restoreGame(save, this.time), key, replaces: save.replaces };
      });
      if (stored) return stored;
    }
    return undefined;
  }

  private ownFiles(gameId: string): string[] {
    return ['b', 'a'].map((slot) => `${this.ownKey(gameId)}.${slot}.json`);
  }

  private async newestFirst(isWanted: (key: string) => boolean): Promise<SaveFile[]> {
    const keyOf = (name: string): string => name.replace(/\.[ab]\.json$/, '');
    const names = (await this.folder.list()).filter((name) => isWanted(keyOf(name)));
    const saves = await this.folder.readAll(names, parseSave);
    const files = [...saves].map(([name, save]) => ({ name, key: keyOf(name), save }));
    // Within a copy the revision decides, since the system's time can be set back.
    files.sort((a, b) => (b.save.revision ?? 0) - (a.save.revision ?? 0));
    const dates = new Map(files.toReversed().map(({ key, save }) => [key, save.savedAt ?? '']));
    const dateOf = (file: SaveFile): number => Date.parse(dates.get(file.key) ?? '') || 0;
    return files.sort((a, b) => dateOf(b) - dateOf(a));
  }

  private async prune(currentId: string): Promise<void> {
    const files = await this.newestFirst(() => true);
    const kept = new Map(
      (await this.gamesToKeep(currentId, files)).map((id) => [id, new Set<string>()]),
    );
    kept.get(currentId)?.add(this.ownKey(currentId));
    for (const { name, key } of files) {
      const copies = kept.get(gameIdOf(key));
      if (copies && copies.size < KEPT_COPIES) copies.add(key);
      if (!copies?.has(key) && (await this.isSound(name))) await this.folder.delete([name]);
    }
  }

  /** @param files Newest first. */
  private async gamesToKeep(currentId: string, files: readonly SaveFile[]): Promise<string[]> {
    const newest = [...new Set([currentId, ...files.map(({ key }) => gameIdOf(key))])];
    const spared = [currentId];
    const windows = new Set<string>();
    for (const { name, key } of files) {
      const [gameId, windowId] = key.split('.');
      if (windows.has(windowId) || windows.size === SPARED_WINDOWS) continue;
      windows.add(windowId);
      if (newest.indexOf(gameId) < KEPT_GAMES || (await this.isSound(name))) spared.push(gameId);
    }
    return [...new Set([...spared, ...newest])].slice(0, KEPT_GAMES);
  }

  private async isSound(name: string): Promise<boolean> {
    return Boolean(await this.folder.read(name, (json) => restoreGame(parseSave(json), this.time)));
  }
}
