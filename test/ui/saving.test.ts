import assert from 'node:assert/strict';
import { readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isGivenUp } from '../../src/game/save';
import { BY_NUMBER, ONE_MOVE_LEFT, PRACTICE } from '../examples';
import { createTemporaryFolder, eventually, until } from '../support';
import { Player, usePlayer } from './player';
import { savedGames } from './saves';

const AFTER_13 = '1 3 8 12/10 2 13 11/6 7 0 9/4 14 15 5';

describe('saving', () => {
  const used = usePlayer({ keepsBoard: true });

  /** Waits until the newest save of any game is at `position`. */
  const isSaved = (position: string) =>
    until(() => savedGames(used.vsCode, 'games').at(-1)?.position === position);

  /** Other suites have played in this profile, so wins are counted from those that are stored. */
  const storedWins = () =>
    savedGames(used.vsCode, 'records').filter((save) => !isGivenUp(save)).length;

  async function listedGames(player: Player, count: number) {
    await player.run('showRecords');
    await player.reads(new RegExp(`^${count} wins?\\s`), player.part('.lead'));
  }

  it('keeps both games when two windows finish together, and shares the newest state of one', async () => {
    const { player } = used;
    const other = await Player.open(used.vsCode, { folder: createTemporaryFolder() });
    await player.start(BY_NUMBER.start);
    await player.click(6);
    await isSaved(BY_NUMBER.steps[0].board);
    await other.window.palette('Fifteen: Resume Game');
    await other.agrees(BY_NUMBER.steps[0].board, 1);
    await other.click(15);
    await isSaved(BY_NUMBER.steps[1].board);
    await player.agrees(BY_NUMBER.steps[1].board, 2);

    const players = [player, other];
    const before = storedWins();
    for (let round = 0; round < 3; round++) {
      for (const each of players) await each.start(ONE_MOVE_LEFT);
      await Promise.all(players.map((each) => each.run('moveTile', 8)));
    }
    for (const each of players) await listedGames(each, before + 6);
    await other.window.close();
  });

  it('offers the game that was replaced, and switches to it after a move', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.press('ArrowUp');
    await player.agrees(AFTER_13, 1);
    await player.start('1 2 3/4 0 6/7 5 8');
    await player.press('ArrowDown');
    await player.button('Back to your last game').dblclick();
    await player.agrees(AFTER_13, 1);
    await player.more('Switch Game…');
    await player.reads(
      /^3×3 · 1 move · today/,
      player.quickInput.locator('.monaco-list-row.focused'),
    );
    await player.press('Enter');
    await player.agrees('1 0 3/4 2 6/7 5 8', 1);
    await player.hasKeyboard();
  });

  it('takes moves while nothing answers, and comes back after a kill at its newest state', async () => {
    const { player } = used;
    const { window } = player;
    await player.start(PRACTICE);
    await player.press('ArrowUp');
    await isSaved(AFTER_13);
    await window.withHostFrozen(async () => {
      await player.press('ArrowDown');
      await player.reads(/not answering/);
      await player.press('ArrowUp');
      await player.sees(AFTER_13, 3);
    });
    await player.reads(/^(?![^]*not answering)/);
    await until(() => savedGames(used.vsCode, 'games').at(-1)?.moves === 3);

    // A drill is not stored, and hides Teach Me from the palette until it is gone.
    await player.run('train');
    await player.reads(/par/i, player.part('main'));
    await window.killExtensionHost();
    await player.press('ArrowLeft');
    await window.connect();
    await player.sees(AFTER_13, 3);
    await player.hasKeyboard();
    await window.palette('Fifteen: Teach Me');
    await player.reads(/Row 1/, player.part('main'));
    await player.hasKeyboard();
    await player.press('ArrowDown');
    await player.agrees(PRACTICE, 4);
    await until(async () => (await player.panelCount()) === 1);

    await window.execute('workbench.action.closeAllEditors');
    await player.run('showInSideBar');
    await player.hasKeyboard();
    await isSaved(PRACTICE);
    await window.killExtensionHost();
    await player.press('ArrowLeft');
    await window.connect();
    await player.sees(PRACTICE, 4);
    await player.hasKeyboard();
    await player.press('ArrowUp');
    await player.agrees(AFTER_13, 5);
  });

  it('survives a reload with its undo and redo, the game that it replaced, and the time spent thinking', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.press('ArrowUp', 'ArrowLeft', 'ControlOrMeta+z');
    await player.agrees(AFTER_13, 1);
    await player.start(ONE_MOVE_LEFT);
    await isSaved(ONE_MOVE_LEFT);
    await player.window.reload();
    await player.agrees(ONE_MOVE_LEFT, 0);
    await player.button('Undo Move').click();
    await player.agrees(AFTER_13, 1);
    await player.window.palette('Fifteen: Redo Move');
    await player.agrees('1 3 8 12/10 2 13 11/6 7 9 0/4 14 15 5', 2);

    // The browser's own reload does not let VS Code store what the panel remembers.
    await player.hasKeyboard();
    await player.press('ArrowRight');
    await until(() => savedGames(used.vsCode, 'games').at(-1)?.moves === 3);
    const thought = (await player.state()).elapsedMs + 1500;
    await until(() => savedGames(used.vsCode, 'games').at(-1)!.elapsedMs > thought);
    await player.window.page.reload();
    await player.window.connect();
    await player.agrees(AFTER_13, 3);
    assert.ok((await player.state()).elapsedMs > thought);
  });

  describe('with unreadable files among the records', () => {
    const fileOf = (name: string) => path.join(used.vsCode.storagePath, 'records', name);
    let bad: Record<string, string>;

    before(async () => {
      await used.player.start(ONE_MOVE_LEFT);
      await used.player.run('moveTile', 8);
      const good = readFileSync(fileOf(readdirSync(fileOf(''))[0]), 'utf8');
      bad = {
        'cut.json': good.slice(0, 60),
        'junk.json': '\0[a](command:b)',
        'newer.json': good.replace(/"format":\d+/, '"format":999'),
      };
      for (const [name, text] of Object.entries(bad)) writeFileSync(fileOf(name), text);
    });
    after(() => {
      for (const name of [...Object.keys(bad), 'later.json']) rmSync(fileOf(name), { force: true });
    });

    it('mentions them together, and loads the rest', async () => {
      await listedGames(used.player, storedWins());
      await used.player.isTold(
        /cut\.json: It is cut short.*junk\.json.*newer\.json: It is from a newer version/,
      );
    });

    it('after a reload shows a won game, records it once, and neither mentions nor touches them', async () => {
      const { player } = used;
      const before = storedWins();
      await player.start(ONE_MOVE_LEFT);
      await player.run('moveTile', 8);
      await player.window.reload();
      await player.reads(/Congratulations/);
      writeFileSync(fileOf('later.json'), '');
      await listedGames(player, before + 1);
      await player.isTold(/later\.json/);
      assert.doesNotMatch(
        (await player.window.notifications()).join(),
        /cut\.json|junk\.json|newer\.json/,
      );
      for (const [name, text] of Object.entries(bad)) {
        assert.equal(readFileSync(fileOf(name), 'utf8'), text);
      }
    });
  });

  it('reports a failed write once, plays on, and saves when writing works again', async () => {
    const { player } = used;
    const { storagePath } = used.vsCode;
    const before = savedGames(used.vsCode, 'records').length;
    // Permissions do not stop root, but a file in the way of the folder stops anyone.
    renameSync(storagePath, `${storagePath}.away`);
    writeFileSync(storagePath, '');
    await player.start(ONE_MOVE_LEFT);
    await player.isTold(/Fifteen cannot save/);
    await player.click(8);
    await player.reads(/Congratulations/);
    await player.start(PRACTICE);
    await player.click(13);
    await player.agrees(AFTER_13, 1);
    const told = await player.window.notifications();
    assert.equal(told.length, 1, told.join('\n'));

    rmSync(storagePath);
    renameSync(`${storagePath}.away`, storagePath);
    await isSaved(AFTER_13);
    await eventually(() => assert.equal(savedGames(used.vsCode, 'records').length, before + 1));
  });
});
