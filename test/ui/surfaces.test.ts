import assert from 'node:assert/strict';
import { PRACTICE } from '../examples';
import { until } from '../support';
import { usePlayer } from './player';

const AFTER_UP = '1 3 8 12/10 2 13 11/6 7 0 9/4 14 15 5';

for (const place of ['editor', 'side bar'] as const) {
  describe(`the board in the ${place}, with a file open`, () => {
    const used = usePlayer();
    const board = () => used.player.in(place);
    const editorHasKeys = () => used.player.window.page.locator('.monaco-editor.focused').waitFor();

    beforeEach(async () => {
      await used.player.openText();
      if (place === 'side bar') await used.player.run('showInSideBar');
      await board().start(PRACTICE);
      await board().press('ArrowUp');
      await board().agrees(AFTER_UP, 1);
    });

    it('has the keys again after a command, and after a box that is dismissed', async () => {
      const { window, quickInput } = used.player;
      await window.palette('Fifteen: Undo Move');
      await board().hasKeyboard();
      await board().press('ArrowUp');
      await board().agrees(AFTER_UP, 1);
      for (const title of ['Move Tile', 'New Game with Size…']) {
        await window.palette(`Fifteen: ${title}`);
        await quickInput.locator('.quick-input-title', { hasText: title.slice(0, -1) }).waitFor();
        await board().press('Escape');
        await board().hasKeyboard();
      }
    });

    it('leaves the keys with a palette that replaces one of its boxes', async () => {
      const { window, quickInput } = used.player;
      await window.palette('Fifteen: Move Tile');
      await board().reads(/can move/, quickInput);
      await board().press('F1');
      await window.page.keyboard.type('Fifteen: Undo Move', { delay: 30 });
      await board().reads(/Undo Move/, quickInput.locator('.monaco-list-row.focused'));
      await board().press('Enter');
      await board().agrees(PRACTICE, 0);
      await board().hasKeyboard();
    });

    it('announces Records once, and says where the player is on their way back', async () => {
      const sheet = used.player.in('editor');
      await used.player.window.palette('Fifteen: Show Records');
      await sheet.hears(/Records\./);
      assert.equal((await sheet.panel.getByRole('log').innerText()).match(/Records\./g)?.length, 1);
      await sheet.press('Escape');
      await board().hears(/^4 by 4 board, after 1 move\. Gap at row 3, column 3\./);
      await board().hasKeyboard();
    });

    it('takes no keys from a file in which the player has since typed', async () => {
      const { window, quickInput } = used.player;
      await board().press('F1');
      await quickInput.waitFor();
      await board().press('Escape');
      await used.player.openText('', { beside: true });
      await editorHasKeys();
      await window.page.keyboard.type('a');
      await window.palette('Fifteen: Undo Move');
      await board().agrees(PRACTICE, 0);
      await window.page.keyboard.type('sd', { delay: 100 });
      await until(() =>
        window.evaluate((vscode) => vscode.window.activeTextEditor?.document.getText() === 'asd'),
      );
    });
  });
}

describe('the two boards side by side', () => {
  const used = usePlayer();

  it('give the keys back to the one that had them', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.run('showInSideBar');
    for (const board of [player.in('side bar'), player.in('editor')]) {
      await board.click(13);
      await board.agrees(AFTER_UP, 1);
      await player.window.palette('Fifteen: Undo Move');
      await board.agrees(PRACTICE, 0);
      await board.hasKeyboard();
    }
  });
});
