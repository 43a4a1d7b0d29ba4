import type { Game, TimeSource } from '../game/game';
import { type Save, parseSave, restoreGame, saveOf } from '../game/save';
import { type Copy, IMPORT_MARK, gamesToKeep, latestFirst, orderOf } from './copies';
import { type Folder, gameIdOf } from './folder';

export interface Stored {
  readonly game: Game;
  /** The id of the game that Undo can bring back. */
  readonly replaces?: string;
}

/**
 * Games in progress. A window writes only its own copy of a game, to two files in turn, so a kill
 * in the middle of a write leaves the other one whole.
 */
export class UnfinishedGames {
  private readonly revisions = new Map<string, number>();
  private highestOrder = 0;

  constructor(
    private readonly folder: Folder,
    private readonly windowId: string,
    private readonly time: TimeSource,
  ) {}

  async write(game: Game, replaces?: string): Promise<void> {
    const others = (await this.hasSoleCopy(game.id)) ? [] : await this.copies();
    const savedAt = this.time.date();
    const orders = others.map(({ save }) => orderOf(save) + 1);
    const order = Math.max(Date.parse(savedAt), this.highestOrder + 1, ...orders);
    const revision = (this.revisions.get(game.id) ?? 0) + 1;
    const save = { ...saveOf(game), savedAt, order, revision, replaces };
    // A game that was won meanwhile is in the queue again, as a record.
    if (save.finishedAt) return;
    const name = this.ownFiles(game.id)[revision % 2];
    await this.folder.write(name, save);
    // Only now: after a failed write, the next one must not go to the good file.
    this.revisions.set(game.id, revision);
    this.highestOrder = order;
    await this.prune({ name, save }, others);
  }

  /** As another window's copy, so that it keeps its date and a session that has the game catches up. */
  writeImported(save: Save): Promise<void> {
    const name = `${save.id}.${this.windowId}${IMPORT_MARK}.${save.edits ?? 0}.json`;
    return this.folder.write(name, save);
  }

  /** Whether this window has saved the game, and no other has since. It reads no file. */
  async hasSoleCopy(gameId: string): Promise<boolean> {
    const names = (await this.folder.list()).filter(
      (name) => gameIdOf(name) === gameId && !this.folder.isDamaged(name),
    );
    return names.length > 0 && names.every((name) => this.ownFiles(gameId).includes(name));
  }

  /** The newest state of each game, the one that was played last first. */
  async list(): Promise<Save[]> {
    const seen = new Set<string>();
    const saves = (await this.copies()).map(({ save }) => save);
    return saves.filter(({ id }) => !seen.has(id) && seen.add(id));
  }

  /** The newest state that is sound, from any window. */
  async find(gameId: string): Promise<Stored | undefined> {
    for (const { name, save } of await this.copies((id) => id === gameId)) {
      const game = await this.restore(name);
      if (game) return { game, replaces: save.replaces && gameIdOf(save.replaces) };
    }
    return undefined;
  }

  async deleteOwn(gameId: string): Promise<void> {
    await this.folder.delete(this.ownFiles(gameId));
    this.revisions.delete(gameId);
  }

  /** Deletes every window's copy of these games. */
  async deleteGames(gameIds: ReadonlySet<string>): Promise<void> {
    const copies = await this.copies((id) => gameIds.has(id));
    await this.folder.delete(copies.map(({ name }) => name));
  }

  private ownFiles(gameId: string): string[] {
    return ['b', 'a'].map((slot) => `${gameId}.${this.windowId}.${slot}.json`);
  }

  private async copies(isWanted: (gameId: string) => boolean = () => true): Promise<Copy[]> {
    const names = (await this.folder.list()).filter((name) => isWanted(gameIdOf(name)));
    const saves = await this.folder.readAll(names, parseSave);
    return latestFirst([...saves].map(([name, save]) => ({ name, save })));
  }

  /** Deletes the copies that `written` has overtaken, and the games beyond those kept. */
  private async prune(written: Copy, others: readonly Copy[]): Promise<void> {
    const { id, edits = 0 } = written.save;
    // A damaged save is left alone, but must not be spared at the cost of a sound one.
    const newest = gamesToKeep([written, ...others], 0);
    for (const { name, save } of others) if (!newest.has(save.id)) await this.restore(name);
    const sound = others.filter(({ name }) => !this.folder.isDamaged(name));
    const kept = gamesToKeep([written, ...sound]);
    for (const { name, save } of sound) {
      const isOvertaken = save.id === id && (save.edits ?? 0) < edits;
      const isSpare = (isOvertaken || !kept.has(save.id)) && !this.ownFiles(id).includes(name);
      // Read again, since its window may have played on.
      if (isSpare && (await this.restore(name))?.edits === (save.edits ?? 0)) {
        await this.folder.delete([name]);
      }
    }
  }

  private restore(name: string): Promise<Game | undefined> {
    return this.folder.read(name, (json) => restoreGame(parseSave(json), this.time));
  }
}
