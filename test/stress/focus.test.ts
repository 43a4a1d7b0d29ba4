import assert from 'node:assert/strict';
import { PRACTICE } from '../examples';
import { usePlayer } from '../ui/player';

describe('a box that is opened from the board', () => {
  const used = usePlayer();

  it('keeps the keyboard, 60 times in a row', async () => {
    const { player } = used;
    const input = player.quickInput.locator('.quick-input-box input');
    await player.start(PRACTICE);
    await player.press('ArrowUp');
    const lost = [];
    for (let round = 0; round < 60; round++) {
      await player.board.click({ button: 'right' });
      await player.chooseFromMenu(round % 2 ? 'Check Solution…' : 'Load Position…');
      await input.waitFor();
      await player.window.page.keyboard.type('xxxxxx', { delay: 40 });
      if (!(await input.isVisible()) || (await input.inputValue()) !== 'xxxxxx') lost.push(round);
      await player.window.execute('workbench.action.closeQuickOpen');
      await input.waitFor({ state: 'hidden' });
    }
    assert.deepEqual(lost, []);
  });
});
