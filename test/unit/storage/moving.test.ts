import assert from 'node:assert/strict';
import type { Files } from '../../../src/storage/folder';
import { movedFrom } from '../../../src/storage/moving';

/** The old folder and the new, on a disk whose renames fail once `renamesLeft` is used up. */
class TwoFolders {
  readonly old = new Map(Array.from({ length: 100 }, (_, n) => [`${n}.w.a.json`, `game ${n}`]));
  readonly home = new Map<string, string>();
  renamesLeft = Infinity;

  window() {
    const filesOf = (folder: Map<string, string>): Files => ({
      list: async () => [...folder.keys()],
      read: async (name) => folder.get(name),
      write: async (name, text) => void folder.set(name, text),
      delete: async (name) => void folder.delete(name),
    });
    const { old, home } = this;
    return movedFrom(filesOf(old), filesOf(home), async (from, to) => {
      if (this.renamesLeft-- <= 0) throw new Error('No space left');
      if (from ? !old.has(from) || home.has(to) : home.size > 0) throw new Error('Cannot rename');
      for (const name of from ? [from] : [...old.keys()]) {
        home.set(to || name, old.get(name)!);
        old.delete(name);
      }
    });
  }
}

async function contentsOf(files: Files) {
  return (await Promise.all((await files.list()).map((name) => files.read(name)))).sort();
}

describe('the move to the new folder', () => {
  it('takes one rename, and later takes what an older window writes under the same name', async () => {
    const disk = new TwoFolders();
    const [all, window] = [[...disk.old.values()].sort(), disk.window()];
    disk.renamesLeft = 1;
    assert.deepEqual([await contentsOf(window), disk.old.size], [all, 0]);
    disk.renamesLeft = Infinity;
    disk.old.set('7.w.a.json', 'later');
    assert.deepEqual([await contentsOf(window), disk.old.size], [[...all, 'later'], 0]);
  });

  it('shows everything wherever it stops, and is finished by two windows at once', async () => {
    for (const renames of [0, 1, 2, 50, 70, 100]) {
      const disk = new TwoFolders();
      disk.home.set('new.w.a.json', 'new');
      const all = [...disk.old.values(), 'new'].sort();
      disk.renamesLeft = renames;
      assert.deepEqual(await contentsOf(disk.window()), all);
      assert.notEqual(disk.old.size, 0);
      disk.renamesLeft = Infinity;
      assert.deepEqual(await Promise.all([disk.window(), disk.window()].map(contentsOf)), [
        all,
        all,
      ]);
      assert.deepEqual([...disk.home.values()].sort(), all);
    }
  });

  it('deletes a file that could not be moved where it is', async () => {
    const disk = Object.assign(new TwoFolders(), { renamesLeft: 0 });
    const window = disk.window();
    await window.delete((await window.list())[0]);
    assert.equal(disk.old.size, 99);
  });
});
