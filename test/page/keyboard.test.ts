import assert from 'node:assert/strict';
import { ONE_MOVE_LEFT, PRACTICE } from '../examples';
import { eventually, rowsOf, until, usePage } from './support';

const IS_MAC = process.platform === 'darwin';
const AFTER_UP = '1 3 8 12/10 2 13 11/6 7 0 9/4 14 15 5';

describe('the keyboard', () => {
  const used = usePage({ motion: true });

  it('moves the tile in the direction of an arrow; Space deals after the win', async () => {
    const { player } = used;
    await player.start(ONE_MOVE_LEFT);
    await player.press('ArrowUp', 'Space', 'ArrowLeft');
    await player.agrees('1 2 3/4 5 6/7 8 0', 1);
    await player.press('Space');
    await until(async () => (await player.state()).width === 4);
  });

  it('takes WASD by position, and can move the blank instead', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.board.dispatchEvent('keydown', { key: 'z', code: 'KeyW' });
    await player.agrees(AFTER_UP, 1);
    await player.press('a', 's', 'd');
    await player.agrees('1 3 8 12/10 2 0 13/6 7 9 11/4 14 15 5', 4);
    await player.configure('arrowKeys', 'blank');
    await player.press('ArrowUp');
    await player.agrees('1 3 0 12/10 2 8 13/6 7 9 11/4 14 15 5', 5);
  });

  it('changes the size of the tiles on Page Up and Page Down, keeps it as a setting, and takes IJKL', async () => {
    const { player } = used;
    const hasSize = (drawn: number, setting: number) =>
      eventually(async () => {
        const { width } = (await player.tile(1).boundingBox())!;
        const saved = player.host.workbench.settings.tileSize;
        assert.deepEqual([Math.round(width), saved], [drawn, setting]);
      });
    await player.start(PRACTICE);
    const fitting = Math.round((await player.tile(1).boundingBox())!.width);
    await player.configure('tileSize', 100);
    await hasSize(100, 100);
    await player.press('PageDown', 'PageDown', 'PageDown');
    await hasSize(75, 75);
    await player.press(...Array(12).fill('PageUp'), 'i', 'j', 'k', 'l');
    await hasSize(fitting, 0);
    await player.agrees('1 3 8 12/10 2 0 13/6 7 9 11/4 14 15 5', 4);
  });

  it('undoes, redoes and restarts', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.press(
      'ArrowUp',
      'ArrowLeft',
      'ControlOrMeta+z',
      'ControlOrMeta+z',
      'ControlOrMeta+z',
    );
    await player.agrees(PRACTICE, 0);
    await player.press(IS_MAC ? 'Meta+Shift+z' : 'Control+y');
    await player.agrees(AFTER_UP, 1);
    await player.press('r');
    await player.agrees(PRACTICE, 0);
    await player.press('ControlOrMeta+z');
    await player.agrees(AFTER_UP, 1);
  });

  it('brings back a replaced game by Undo, but never by key repeat', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.press('ArrowUp', 'n');
    await player.reads(/Back to your last game/);
    const dealt = rowsOf(await player.state());
    await player.board.dispatchEvent('keydown', {
      key: 'z',
      [IS_MAC ? 'metaKey' : 'ctrlKey']: true,
      repeat: true,
    });
    await player.press('h');
    await player.reads(/to go/);
    await player.agrees(dealt, 0);
    await player.press('ControlOrMeta+z');
    await player.agrees(AFTER_UP, 1);
  });

  it('hides the numbers in a pause, and the next key or click only resumes', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.press('ArrowUp');
    for (const resume of [
      () => player.press('ArrowDown'),
      () => player.press('n'),
      () => player.click(13),
    ]) {
      await player.press('p');
      await until(async () => (await player.state()).paused);
      assert.equal((await player.board.innerText()).trim(), '');
      assert.doesNotMatch(await player.board.ariaSnapshot(), /row \d/);
      await resume();
      await until(async () => !(await player.state()).paused);
      await player.agrees(AFTER_UP, 1);
    }
  });

  it('lets a screen reader read the board and play to the win', async () => {
    const { player } = used;
    await player.start('1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12');
    assert.equal(
      await player.board.locator(':not([tabindex="-1"]):is(button, [tabindex])').count(),
      0,
    );
    await player.hears(/^4 by 4 board\. Gap at row 3, column 4\./);
    const answers: [string, string | RegExp][] = [
      ['b', /^Row 1, all home.* Row 4: 13 home, 14 home, 15 home, 12\. 14 of 15 tiles are home/],
      ['ArrowLeft', 'Nothing moved. The gap is in the right column.'],
      ['Enter', 'That is the gap. Shift and an arrow choose a tile.'],
      ['Shift+ArrowUp', '8 home, row 2, column 4.'],
      ['Shift+ArrowLeft', '7 home, row 2, column 3.'],
      ['Enter', '7 cannot move. It is not beside the gap.'],
      ['Shift+B', 'Row 2, all home: 5, 6, 7, 8.'],
      ['Shift+ArrowDown', '11 home, row 3, column 3.'],
      ['Shift+ArrowRight', 'gap, row 3, column 4.'],
      ['Shift+ArrowDown', '12, row 4, column 4.'],
      ['ArrowRight', 'Moved 11 right. Gap at row 3, column 3.'],
      ['ArrowLeft', 'Moved 11 left. Gap at row 3, column 4.'],
      ['Shift+ArrowDown', '12, row 4, column 4.'],
    ];
    for (const [key, answer] of answers) {
      await player.press(key);
      await player.hears(answer);
    }
    assert.equal((await player.state()).moves, 2);
    // The cursor stops at the edge, so Enter still moves 12.
    await player.press('Shift+ArrowDown', 'Enter');
    await player.reads(/Congratulations/, player.panel.getByRole('log'));
    assert.equal(await player.part('[aria-live], [role=status], [role=log]').count(), 1);
  });

  it('works the toolbar by Tab and Enter', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.press('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter');
    await player.reads(/47 moves to go/);
    const outline = await player
      .button('Hint')
      .evaluate((button) => getComputedStyle(button).outlineStyle);
    assert.equal(outline, 'solid');
  });
});
