import { inBatches } from '../async/batches';
import type { Files } from './folder';

const NOTES = 'changes.txt';
const MOST_NOTES = 2000;

/**
 * Makes one browser tab's files visible to the others. In a browser, VS Code lists its storage once
 * for each tab, and that list never gains another tab's files, although reading one by name works.
 * So each tab notes the files that it adds (`+name`) and deletes (`-name`) in one shared file. A
 * note only makes `list` check whether that file exists, so a lost or wrong note harms no game.
 */
export function acrossTabs(files: Files): Files {
  let waiting: string[] = [];
  let noting = Promise.resolve();

  const readNotes = async (): Promise<string[]> => (await files.read(NOTES))?.split('\n') ?? [];

  async function writeNotes(): Promise<void> {
    const fresh = new Map(waiting.map((note) => [note.slice(1), note]));
    waiting = [];
    if (fresh.size === 0) return;
    const old = await readNotes();
    if ([...fresh.values()].every((note) => old.includes(note))) return;
    const notes = [...old.filter((note) => !fresh.has(note.slice(1))), ...fresh.values()];
    await files.write(NOTES, notes.slice(-MOST_NOTES).join('\n'));
  }

  function note(text: string): Promise<void> {
    waiting.push(text);
    return (noting = noting.then(writeNotes).catch(() => undefined));
  }

  return {
    read: (name) => files.read(name),
    async list() {
      const notes = await readNotes();
      const names = new Set(await files.list());
      const disagreeing = notes.filter(
        (it) => /^[+-][\w.~-]+$/.test(it) && it.startsWith('+') !== names.has(it.slice(1)),
      );
      await inBatches(disagreeing, async (entry) => {
        const name = entry.slice(1);
        if ((await files.read(name)) === undefined) names.delete(name);
        else names.add(name);
      });
      return [...names];
    },
    async write(name, text) {
      await files.write(name, text);
      await note(`+${name}`);
    },
    async delete(name) {
      await files.delete(name);
      await note(`-${name}`);
    },
  };
}
