import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Game } from '../../../src/game/game';
import { saveOf } from '../../../src/game/save';
import { formatPosition } from '../../../src/notation/position';
import type { Store } from '../../../src/storage/store';
import { ONE_MOVE_LEFT, PRACTICE } from '../../examples';
import { until } from '../../support/waiting';
import { gameAt, play } from '../games';
import { Disk } from './disk';

describe('the store', () => {
  let disk: Disk;
  let store: Store;
  beforeEach(() => (store = (disk = new Disk()).window()));
  afterEach(() => disk.close());

  async function saveNow(game: Game, window = store) {
    const key = window.save(game);
    await window.flush();
    return key;
  }
  const movesAt = async (key: string) => (await disk.window().find(key))?.game.history.moves;
  const win = () => play(gameAt(ONE_MOVE_LEFT, disk.time), 8);

  it('opens the files of format 1 whole', async () => {
    const fixtures = path.join(__dirname, '../../fixtures/format-1');
    for (const folder of ['games', 'records']) {
      for (const name of readdirSync(path.join(fixtures, folder))) {
        disk.files.set(
          `${folder}/${name}`,
          readFileSync(path.join(fixtures, folder, name), 'utf8'),
        );
      }
    }
    const newest = await store.newestUnfinished();
    assert.deepEqual([newest?.key, newest?.replaces], ['untouched.window', 'unfinished.window']);
    for (const [name, position] of [
      ['games/untouched.window.a.json', '1 0/2 3'],
      ['games/unfinished.window.a.json', '1 2 0/4 5 3/7 8 6'],
      ['records/finished.window.json', '1 2 3/4 5 6/7 8 0'],
    ]) {
      const file = JSON.parse(disk.files.get(name)!);
      const { game } = (await store.find(`${file.id}.window`))!;
      assert.equal(formatPosition(game.board), position);
      assert.deepEqual(JSON.parse(JSON.stringify({ ...file, ...saveOf(game) })), file);
    }
    assert.deepEqual(await store.summaries(), [
      {
        id: 'finished',
        finishedAt: '2026-12-25T08:00:05.000Z',
        size: '3x3',
        moves: 3,
        multiTileMoves: 2,
        timeMs: 750,
        labels: ['restarted'],
      },
    ]);
  });

  it('writes a burst of moves once, then the rest by itself', async () => {
    const game = gameAt(PRACTICE);
    const key = await saveNow(game);
    for (let moves = 0; moves < 100; moves++) {
      store.save(play(game, 13));
      await new Promise(setImmediate);
    }
    await until(async () => (await movesAt(key)) === 100);
    assert.ok(disk.writes.length <= 3, `${disk.writes.length} writes`);
  });

  it('takes the later of two files though the date went back, and the other if that is cut short', async () => {
    const game = gameAt(PRACTICE);
    await saveNow(play(game, 13));
    disk.time.wallMs -= 3_600_000;
    const key = await saveNow(play(game, 15));
    assert.equal(await movesAt(key), 2);
    disk.files.set(disk.writes[1], '{"format":1,');
    assert.equal(await movesAt(key), 1);
  });

  it('spares the good file while writes fail, reports once, and catches up by itself', async () => {
    const game = gameAt(PRACTICE);
    const key = await saveNow(play(game, 13));
    disk.isFull = true;
    await saveNow(play(game, 15));
    await saveNow(play(game, 5));
    await saveNow(win());
    assert.deepEqual([await movesAt(key), disk.failures.length], [1, 1]);
    assert.deepEqual(await store.summaries(), []);
    assert.deepEqual(
      disk.mentions.filter((mention) => mention.startsWith('records')),
      [],
    );
    disk.isFull = false;
    await until(async () => (await movesAt(key)) === 3);
    assert.equal((await store.summaries()).length, 1);
  });

  it('keeps two windows’ copies apart, and records their game once', async () => {
    const game = gameAt('1 2 3/4 5 6/0 7 8', disk.time);
    const key = await saveNow(play(game, 7));
    const other = disk.window();
    const copy = (await other.newestUnfinished())!.game;
    const otherKey = await saveNow(play(copy, 5, 5), other);
    assert.deepEqual([await movesAt(key), await movesAt(otherKey)], [1, 3]);

    await saveNow(play(copy, 8), other);
    assert.equal(await disk.window().newestUnfinished(), undefined);
    assert.equal(await movesAt(key), 1);
    await saveNow(play(game, 8));
    assert.deepEqual(
      (await store.summaries()).map(({ moves }) => moves),
      [4],
    );
    assert.deepEqual(disk.names('games'), []);
  });

  it('does not bring a deleted record back as a game to resume', async () => {
    const game = gameAt(ONE_MOVE_LEFT);
    await saveNow(game, disk.window());
    await saveNow(play(game, 8));
    await store.deleteRecords(new Set([game.id]));
    assert.deepEqual([...disk.files.keys()], []);
  });

  it('keeps the newest 20 unfinished games, and whatever it cannot read', async () => {
    const illegal = JSON.stringify({ ...saveOf(gameAt(PRACTICE)), steps: 'U9', times: [0] });
    disk.files.set('games/newer.w.a.json', '{"format":2}').set('games/illegal.w.a.json', illegal);
    const keys = [];
    for (let count = 0; count < 23; count++) keys.push(await saveNow(gameAt(PRACTICE)));
    assert.deepEqual(disk.names('games'), [
      'games/newer.w.a.json',
      'games/illegal.w.a.json',
      ...keys.slice(3).map((key) => `games/${key}.a.json`),
    ]);
    assert.equal(disk.mentions.length, 2);
  });

  it('does not let a busy window push out the game of a quiet one', async () => {
    const key = await saveNow(play(gameAt(PRACTICE), 13), disk.window());
    for (let count = 0; count < 25; count++) await saveNow(gameAt(PRACTICE));
    assert.deepEqual([disk.names('games').length, await movesAt(key)], [20, 1]);
  });

  it('finds another window’s copy of a game when the one asked for is gone', async () => {
    const game = play(gameAt(PRACTICE), 13);
    const otherKey = await saveNow(game, disk.window());
    const key = await saveNow(game);
    await saveNow(gameAt(PRACTICE));
    store.discard(game);
    await store.flush();
    assert.equal((await store.find(key))?.key, otherKey);
  });

  it('keeps five copies of a game, however often its window reloads', async () => {
    const game = gameAt(PRACTICE);
    let key = '';
    for (let reloads = 0; reloads < 8; reloads++) {
      key = await saveNow(play(game, 13), disk.window());
    }
    assert.deepEqual([disk.names('games').length, await movesAt(key)], [5, 8]);
  });

  it('lists many records from its cache, which follows the files and can be lost', async () => {
    for (let count = 0; count < 120; count++) await saveNow(win());
    const all = await store.summaries();
    disk.files.delete(disk.names('records')[0]);
    disk.reads.length = 0;
    assert.deepEqual(await disk.window().summaries(), all.slice(1));
    assert.deepEqual(disk.reads, disk.names('cache'));

    disk.files.set(disk.names('cache')[0], 'junk');
    assert.deepEqual(await disk.window().summaries(), all.slice(1));
    assert.deepEqual([disk.mentions, disk.names('cache').length], [[], 1]);
  });

  it('writes its cache once, and deletes it with the last record', async () => {
    for (let count = 0; count < 120; count++) store.save(win());
    const ids = await store.mapRecords(({ id }) => id);
    await store.deleteRecords(new Set(ids.slice(0, 1)));
    assert.equal((await store.summaries()).length, 119);
    assert.deepEqual(disk.names('cache'), ['cache/v1.window-0.1.json']);
    await store.deleteRecords(new Set(ids));
    assert.deepEqual([...disk.files.keys()], []);
  });

  it('deletes all records but those that it cannot read', async () => {
    await saveNow(win());
    disk.files.set('records/newer.w.json', '{"format":2}');
    await store.deleteRecords(new Set([...(await store.summaries()).map(({ id }) => id), 'newer']));
    assert.deepEqual([...disk.files.keys()], ['records/newer.w.json']);
    assert.deepEqual(disk.mentions, [
      'records/newer.w.json: It is from a newer version of Fifteen.',
    ]);
  });
});
