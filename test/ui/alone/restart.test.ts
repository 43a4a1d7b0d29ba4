import assert from 'node:assert/strict';
import { PRACTICE } from '../../examples';
import { usePlayer } from '../player';

/** Fifteen looks for pages that a crash left behind one second after it has started. */
const LONGER_THAN_REVIVAL_MS = 1500;

describe('a start after quitting with the side bar view showing', () => {
  const used = usePlayer();

  it('leaves Explorer alone, and the keyboard with the board that New Game opened', async () => {
    const { player } = used;
    const { window } = player;
    const folder = await window.evaluate(
      (vscode) => vscode.workspace.workspaceFolders![0].uri.fsPath,
    );
    await player.run('showInSideBar');
    await player.start(PRACTICE);
    // This command stores the window's state, as quitting does.
    await window.reload();
    await player.tile(1).waitFor();
    await window.page.goto('about:blank');
    await window.openFolder(folder);
    const title = window.page.locator('.part.sidebar .title-label');
    await player.reads(/Explorer/i, title);

    await player.start(PRACTICE);
    let moves = 0;
    for (const end = performance.now() + LONGER_THAN_REVIVAL_MS; performance.now() < end;) {
      await window.page.keyboard.type('wasd'.repeat(3), { delay: 30 });
      moves += 12;
    }
    assert.match(await title.innerText(), /Explorer/i);
    await player.agrees(PRACTICE, moves);
    await player.hasKeyboard();
  });
});
