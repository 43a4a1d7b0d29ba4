import assert from 'node:assert/strict';
import {
  lstatSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { createTemporaryFolder, removeTemporaryFolder } from '../support/temporaryFolder';
import { assertRefused, assertState, fifteen, moveTiles, play, positionOf } from './commands';
import { NINE_MOVES, NINE_MOVES_SOLUTION, ONE_MOVE_LEFT } from '../examples';

const HEADER = 'finished_at,size,goal,start,solution,moves,multi_tile_moves,time_ms,labels';

type Row = Record<string, string>;

function parseRow(line: string): Row {
  const cells = [...line.matchAll(/(?:^|,)(?:"([^"]*)"|([^,]*))/g)].map(
    (cell) => cell[1] ?? cell[2],
  );
  const columns = HEADER.split(',');
  assert.equal(cells.length, columns.length);
  return Object.fromEntries(columns.map((column, index) => [column, cells[index]]));
}

describe('Export Records', () => {
  let folder: string;
  before(() => (folder = createTemporaryFolder()));
  after(() => removeTemporaryFolder(folder));

  async function exportedLines(): Promise<string[]> {
    const file = path.join(folder, 'my records.csv');
    await fifteen('exportRecords', { path: file });
    const [header, ...lines] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
    assert.equal(header, HEADER);
    return lines;
  }

  async function rowsAddedBy(action: () => Promise<unknown>): Promise<Row[]> {
    const before = await exportedLines();
    await action();
    return (await exportedLines()).filter((line) => !before.includes(line)).map(parseRow);
  }

  it('has one row for a finished game', async () => {
    const startedAt = Date.now();
    const rows = await rowsAddedBy(() => play(NINE_MOVES, NINE_MOVES_SOLUTION));
    assert.equal(rows.length, 1);
    const { finished_at, labels, ...row } = rows[0];
    assert.deepEqual(row, {
      size: '4x4',
      goal: 'blank-last',
      start: NINE_MOVES,
      solution: 'R3ULULUL',
      moves: '9',
      multi_tile_moves: '7',
      time_ms: String((await fifteen('getState')).elapsedMs),
    });
    assert.ok(Math.abs(Date.parse(finished_at) - startedAt) < 60_000, finished_at);
    assert.match(labels, /loaded/);
    assert.doesNotMatch(labels, /assisted/);
  });

  it('has none for an unfinished game', async () => {
    assert.deepEqual(await rowsAddedBy(() => play(NINE_MOVES, [4, 3])), []);
  });

  it('records a game once, whatever follows the win', async () => {
    const before = await exportedLines();
    await play(ONE_MOVE_LEFT, [8]);
    for (const command of ['undo', 'redo', 'review', 'resumeGame']) await fifteen(command);
    assert.equal((await exportedLines()).length, before.length + 1);
  });

  it('has no label on a dealt game that was played unaided', async () => {
    const [row] = await rowsAddedBy(async () => {
      let state = await fifteen('newGame', { size: '2x2' });
      // On 2×2, taking the blank round and round passes through every position.
      const nextCell = [1, 3, 0, 2];
      while (!state.solved) {
        state = await fifteen('moveTile', state.tiles[nextCell[state.tiles.indexOf(0)]]);
      }
      assert.equal(positionOf(state), '1 2/3 0');
    });
    assert.equal(row.labels, '');
  });

  const labelled: [string[], RegExp][] = [
    [['hint'], /assisted/],
    [['review'], /assisted/],
    [['restart', 'hint', 'undo'], /assisted/],
    [['newGame', 'hint', 'undo'], /^loaded paused$/],
    [['undo', 'redo'], /undo/],
    [['togglePause'], /paused/],
  ];
  for (const [commands, label] of labelled) {
    it(`labels a game that used ${commands.join(', ')}`, async () => {
      const [row] = await rowsAddedBy(async () => {
        await play('1 2 3/4 5 6/0 7 8', [7]);
        for (const command of commands) await fifteen(command);
        assertState(await moveTiles([8]), { solved: true });
      });
      assert.match(row.labels, label);
    });
  }

  it('refuses anything but a path that can be written', async () => {
    for (const argument of [{}, { path: 7 }, { path: null }, { path: '' }]) {
      await assertRefused('exportRecords', argument, /path/);
    }
    await assertRefused('exportRecords', { path: folder }, /directory|folder/i);
    await assertRefused('exportRecords', { path: path.join(folder, 'a'), format: 'xml' }, /format/);
  });

  it('writes a backup whatever the file is called, which Import Records merges', async () => {
    await play(ONE_MOVE_LEFT, [8]);
    const rows = await exportedLines();
    const file = path.join(folder, 'backup.csv');
    await fifteen('exportRecords', { path: file, format: 'backup' });
    const backup = JSON.parse(readFileSync(file, 'utf8'));
    const alreadyThere = backup.records.length;
    backup.records.push({ ...backup.records.at(-1), id: 'from-elsewhere' });
    writeFileSync(file, `\ufeff${JSON.stringify(backup, undefined, 2)}`);
    assert.deepEqual(await fifteen('importRecords', { path: file }), { added: 1, alreadyThere });
    assert.equal((await exportedLines()).length, rows.length + 1);
  });

  it('writes a backup to a name that ends in .json', async () => {
    const file = path.join(folder, 'Backup.JSON');
    await fifteen('exportRecords', { path: file });
    assert.equal(JSON.parse(readFileSync(file, 'utf8')).fifteen, 'backup');
  });

  // Windows has no such permissions, and makes links only for administrators.
  if (process.platform !== 'win32') {
    it('keeps a link a link and a private file private', async () => {
      const [file, link] = ['private.csv', 'link.csv'].map((name) => path.join(folder, name));
      symlinkSync(file, link);
      for (const target of [file, link]) {
        writeFileSync(file, 'old', { mode: 0o600 });
        const names = readdirSync(folder);
        await fifteen('exportRecords', { path: target });
        assert.ok(readFileSync(file, 'utf8').startsWith(HEADER));
        assert.deepEqual(
          [statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink(), readdirSync(folder)],
          [0o600, true, names],
        );
      }
    });
  }

  it('imports nothing but a backup', async () => {
    await exportedLines();
    const csv = path.join(folder, 'my records.csv');
    await assertRefused('importRecords', { path: csv }, /CSV/);
    await assertRefused('importRecords', { path: folder }, /folder/);
    await assertRefused('importRecords', { path: `${csv}.gone` }, /cannot be read/);
    await assertRefused('importRecords', { path: 'backup.json' }, /absolute/);
  });
});
