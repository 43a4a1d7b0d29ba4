import assert from 'node:assert/strict';
import { acrossTabs } from '../../../src/storage/acrossTabs';
import { Folder } from '../../../src/storage/folder';

/** As VS Code on the web keeps files: one database, and in each tab a listing that is made once. */
function openTab(database: Map<string, string>) {
  const listing = new Set(database.keys());
  const files = acrossTabs({
    list: async () => [...listing],
    read: async (name) => (database.has(name) && listing.add(name), database.get(name)),
    write: async (name, text) => void (database.set(name, text), listing.add(name)),
    delete: async (name) => void (listing.delete(name) && database.delete(name)),
  });
  return new Folder(files, (name) => assert.fail(name));
}

describe('storage in a browser', () => {
  it('shows each tab what the other adds and deletes', async () => {
    const database = new Map([['old.json', '1']]);
    const [first, second] = [openTab(database), openTab(database)];
    await Promise.all([first.write('a.json', 1), first.write('b.json', 2)]);
    assert.deepEqual(await second.list(), ['old.json', 'a.json', 'b.json']);
    await second.delete(['old.json', 'a.json']);
    assert.deepEqual(await first.list(), ['b.json']);
    await first.write('a.json', 3);
    assert.deepEqual(await second.list(), ['b.json', 'a.json']);
  });

  it('hides no file and invents none for a wrong note', async () => {
    const database = new Map([
      ['a.json', '1'],
      ['changes.txt', '-a.json\n+b.json\n+../c\njunk'],
    ]);
    assert.deepEqual(await openTab(database).list(), ['a.json']);
  });
});
