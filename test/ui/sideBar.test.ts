import assert from 'node:assert/strict';
import { PRACTICE } from '../examples';
import { until } from '../support';
import { usePlayer } from './player';
import { assertAccessible } from './sight';

const AFTER_13 = '1 3 8 12/10 2 13 11/6 7 0 9/4 14 15 5';

describe('the side bar', () => {
  // A scan would otherwise see colours on their way.
  const used = usePlayer({ settings: { 'workbench.reduceMotion': 'on' } });
  const side = () => used.player.in('side bar');
  const editor = () => used.player.in('editor');

  it('opens from the Activity Bar, and takes every command but Review without an editor', async () => {
    const { player } = used;
    await player.window.page.locator('.activitybar').getByRole('tab', { name: 'Fifteen' }).click();
    await player.tile(1).waitFor({ state: 'attached' });
    await player.start(PRACTICE);
    await player.press('ArrowUp');
    await player.agrees(AFTER_13, 1);
    await player.run('hint');
    await player.reads(/46 moves to go/);
    await assertAccessible(player.board, 'a hint in the side bar', { behind: 'sideBar' });
    for (const command of ['undo', 'redo', 'resumeGame']) await player.run(command);
    assert.deepEqual([await player.panelCount(), (await player.state()).paused], [0, false]);

    await player.run('review');
    await editor().button('Back').click();
    await until(async () => (await player.panelCount()) === 0);
    await side().hasKeyboard();
    await player.press('ArrowDown');
    await until(async () => !(await player.state()).paused);
    await player.window.execute('workbench.action.closeSidebar');
    await until(async () => (await player.state()).paused);
  });

  it('agrees with the editor after every move, from either', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.run('showInSideBar');
    await side().hasKeyboard();
    await player.press('ArrowUp');
    for (const each of [side(), editor()]) await each.sees(AFTER_13, 1);
    // Only the surface that is in use speaks, or a screen reader would say everything twice.
    await side().hears(/Gap at row 3, column 3\.$/);
    assert.doesNotMatch(await editor().panel.getByRole('log').innerText(), /row 3/);
    await editor().click(13);
    await side().sees(PRACTICE, 2);
    await editor().hears('Moved 13 down. Gap at row 2, column 3.');
    await side().click(13);
    await editor().sees(AFTER_13, 3);
    await side().hears(/Moved 13 up\. Gap at row 3, column 3\.$/);
    await editor().click(9);
    for (const each of [side(), editor()]) {
      await each.agrees('1 3 8 12/10 2 13 11/6 7 9 0/4 14 15 5', 4);
    }
    assert.equal((await player.state()).paused, false);
  });
});
