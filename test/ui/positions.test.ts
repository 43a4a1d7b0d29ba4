import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { HARD, NINE_MOVES, ONE_MOVE_LEFT, PRACTICE } from '../examples';
import { createTemporaryFolder } from '../support';
import { usePlayer } from './player';

const JAVA = `// lab 2
int[][] board2 = {
    {1, 2, 3},
    {4, 5, 6},
    {7, 0, 8}
};`;

describe('loading positions and checking solutions', () => {
  const used = usePlayer();

  async function select(text: string, language?: string) {
    await used.player.openText(text, { language });
    await used.player.window.execute('editor.action.selectAll');
  }

  async function loadSelection(text: string) {
    await select(text);
    await used.player.window.palette('Fifteen: Load Position…');
  }

  it('opens a selected Java literal from the context menu, beside it, and plays it', async () => {
    const { player } = used;
    const { page } = player.window;
    await select(JAVA, 'java');
    await page
      .locator('.view-line', { hasText: '4, 5, 6' })
      .click({ button: 'right', position: { x: 50, y: 8 } });
    await page.getByRole('menuitem', { name: 'Load Position…' }).hover();
    await player.press('Enter');
    await player.reads(
      /1 2 3\/4 5 6\/7 0 8.*as rows[^]*1 4 7\/2 5 0\/3 6 8.*as columns/,
      player.quickInput,
    );
    await player.press('Enter');
    await player.sees(ONE_MOVE_LEFT, 0);
    assert.ok(await page.locator('.view-line', { hasText: 'board2' }).isVisible());
    await player.tile(8).click();
    await player.reads(/Congratulations/);
  });

  it('offers each of several boards, and asks for the goal of a benchmark line', async () => {
    const { player } = used;
    await loadSelection('1  1 0 2 3 4 5 6 7 8\n2  1 2 0 3 4 5 6 7 8');
    await player.pick('1 2 0/3 4 5');
    await player.reads(/Goal: blank-first[^]*Goal: blank-last/, player.quickInput);
    await player.press('Enter');
    await player.agrees('1 2 0/3 4 5/6 7 8', 0);
    assert.equal((await player.state()).goal, 'blank-first');
  });

  it('reads the clipboard, and offers the other goal when only that can be reached', async () => {
    const { player } = used;
    await player.window.evaluate((vscode) =>
      vscode.env.clipboard.writeText('1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15'),
    );
    await player.window.palette('Fifteen: Load Position…');
    await player.pick('clipboard');
    await player.reads(
      /Goal: blank-first\s[^]*blank-last, which this position cannot reach/,
      player.quickInput,
    );
    await player.press('Enter');
    await player.tile(1).click();
    await player.reads(/Congratulations/);
  });

  it('reads a UTF-16 file', async () => {
    const { player } = used;
    const file = path.join(createTemporaryFolder(), 'homework.csv');
    writeFileSync(file, '\ufeff1;2;3\r\n4;;6\r\n7;5;8\r\n', 'utf16le');
    await player.window.palette('Fifteen: Load Position…');
    await player.pick('From a file');
    await player.reads(/^\.\.$/m, player.quickInput.locator('.quick-input-list'));
    await player.type(file);
    await player.reads(/homework\.csv/, player.quickInput.locator('.quick-input-list'));
    await player.pick('homework.csv');
    await player.pick('1 2 3/4 0 6/7 5 8');
    await player.sees('1 2 3/4 0 6/7 5 8', 0);
  });

  it('explains a typed position', async () => {
    const { player } = used;
    const working = player.window.panel.locator('.working');
    await player.window.palette('Fifteen: Load Position…');
    await player.pick('Type a position');
    await player.reads(/Rows with slashes/, player.quickInput);
    await player.type('1 3 4/8 0 2/7 6 5');
    await player.press('Enter');
    await player.pick('cannot reach');
    await working.locator('summary').click();
    await player.reads(/Inversions\s+9\s[^]*9 is odd[^]*reach\s+neither[^]*there is none/, working);
    await player.start(PRACTICE);
    await player.reads(/Manhattan distance\s+31\s+Shortest solution\s+47 moves/, working);
    await player.start(HARD);
    await player.reads(/Shortest solution\s+between \d+ and \d+ moves/, working);
  });

  it('refuses bad text with its line, as text, and leaves the game alone', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await loadSelection('1 2 3\n4 5 6\n7 0 [a](command:workbench.action.quit)');
    await player.isTold(/line 3/i);
    const message = player.window.page.locator('.notification-list-item-message');
    assert.equal(await message.locator('a').count(), 0);
    const isCutOff = await message.evaluate((text) => text.scrollWidth > text.clientWidth);
    assert.equal(isCutOff, false);
    await player.run('resumeGame');
    await player.agrees(PRACTICE, 0);
  });

  it('checks a selected solution, and names the line of a slip in one', async () => {
    const { player } = used;
    await player.start(NINE_MOVES);
    await select('4 3 2 1');
    await player.window.palette('Fifteen: Check Solution…');
    await player.isTold(/does not solve the puzzle: after 4 moves/);
    await select('Ann\nleft, lfet');
    await player.window.execute('cursorBottom');
    await player.window.execute('cursorHomeSelect');
    await player.window.palette('Fifteen: Check Solution…');
    await player.reads(/"lfet" on line 2 is not a move/, player.quickInput);
  });

  it('checks a solution, and steps through it without losing the game', async () => {
    const { player } = used;
    await player.start(NINE_MOVES);
    await player.tile(8).click();
    await player.window.palette('Fifteen: Check Solution…');
    await player.reads(/from this game's start/, player.quickInput);
    await player.type('llldrdrdr');
    await player.press('Enter');
    await player.isTold(/blank directions.*9 moves.*shortest.* 9/i);
    await player.window.page.getByRole('button', { name: 'Step Through' }).click();
    await player.button('Next Move').click();
    await player.sees('2 3 0 4/1 5 7 8/9 6 10 12/13 14 11 15');
    assert.equal(await player.window.panel.locator('[data-tile]').count(), 0);
    await player.button('Back').click();
    await player.agrees('2 3 4 8/1 5 7 0/9 6 10 12/13 14 11 15', 1);
  });
});
