import { inBatches } from '../async/batches';
import { inOrder } from '../async/inOrder';
import type { Files } from './folder';

/** Renames a file of the old folder into the new one, or with `''` the whole folder. It never overwrites. */
export type Rename = (from: string, to: string) => Promise<void>;

/**
 * Wraps a folder that an earlier version kept somewhere else. A window that still runs that version
 * may go on writing there, so each listing first moves the files that it finds. They are renamed,
 * which needs no free space and cannot be left half done. A file that cannot be moved is read from
 * the old folder.
 */
export function movedFrom(old: Files, home: Files, rename: Rename): Files {
  const enqueue = inOrder();
  let unmoved = new Set<string>();

  const listOld = async (): Promise<string[]> =>
    (await old.list()).filter((name) => name.endsWith('.json'));

  // An earlier state of the same file may have been moved already, so the name gets a suffix.
  const moveFile = (name: string): Promise<void> =>
    rename(name, name.replace(/json$/, `${crypto.randomUUID().slice(0, 8)}.json`));

  async function moveAll(names: string[]): Promise<string[]> {
    if (names.length === 0) return names;
    await rename('', '')
      .catch(() => inBatches(names, moveFile))
      .catch(() => undefined);
    // A rename also fails if another window moved that file first, so go on while files are
    // leaving.
    const rest = await listOld();
    return rest.length < names.length ? moveAll(rest) : rest;
  }

  return {
    async list() {
      unmoved = new Set(await enqueue(() => listOld().then(moveAll)));
      const names = await home.list();
      return unmoved.size === 0 ? names : [...new Set([...names, ...unmoved])];
    },
    read: async (name) => (unmoved.has(name) ? await old.read(name) : undefined) ?? home.read(name),
    write: (name, text) => home.write(name, text),
    async delete(name) {
      if (unmoved.has(name)) await old.delete(name);
      await home.delete(name);
    },
  };
}
