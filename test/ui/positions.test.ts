import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { NINE_MOVES, NINE_MOVES_SOLUTION, ONE_MOVE_LEFT, PRACTICE } from '../examples';
import { createTemporaryFolder, eventually } from '../support';
import { usePlayer } from './player';

const JAVA = `// lab 2
int[][] board2 = {
    {1, 2, 3},
    {4, 5, 6},
    {7, 0, 8}
};`;

const LOYD = '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0';
const EDX = '1,2,5,3,4,0,6,7,8';
const TEXTBOOK = '2 8 3/1 6 4/7 0 5';

describe('loading positions and checking solutions', () => {
  const used = usePlayer({ keepsBoard: true });

  async function select(text: string, language?: string) {
    await used.player.openText(text, { language });
    await used.player.window.execute('editor.action.selectAll');
  }

  async function loadSelection(text: string) {
    await select(text);
    await used.player.window.palette('Fifteen: Load Position…');
  }

  const panel = (selector: string) => used.player.window.panel.locator(selector);
  const setClipboard = (text: string) =>
    used.player.window.evaluate((vscode, copied) => vscode.env.clipboard.writeText(copied), text);

  async function openMenuOn(text: string) {
    const { page } = used.player.window;
    await page
      .locator('.view-line', { hasText: text })
      .click({ button: 'right', position: { x: 50, y: 8 } });
    await page.getByRole('menuitem', { name: /^Command Palette/ }).waitFor();
    return page.getByRole('menuitem', { name: /Fifteen|Load Position/ });
  }

  it('opens a selected Java literal from the context menu, beside it, and plays it', async () => {
    const { player } = used;
    const { page } = player.window;
    await player.state();
    await select('int count = 1 + 2 + 3;');
    assert.equal(await (await openMenuOn('count')).count(), 0);
    await player.press('Escape');
    await select(JAVA, 'java');
    await eventually(async () => {
      await player.press('Escape');
      await player.window.execute('editor.action.selectAll');
      assert.deepEqual(await (await openMenuOn('4, 5, 6')).allInnerTexts(), [
        'Load Position in Fifteen',
      ]);
    });
    await page.getByRole('menuitem', { name: 'Load Position in Fifteen' }).hover();
    await player.press('Enter');
    await player.reads(
      /1 2 3\/4 5 6\/7 0 8.*as rows[^]*1 4 7\/2 5 0\/3 6 8.*as columns/,
      player.quickInput,
    );
    await player.press('Enter');
    await player.sees(ONE_MOVE_LEFT, 0);
    assert.ok(await page.locator('.view-line', { hasText: 'board2' }).isVisible());
    await player.click(8);
    await player.reads(/Congratulations/);
  });

  it('offers several boards by their titles, and two as a start and its goal', async () => {
    const { player } = used;
    await loadSelection(`Monday\n${TEXTBOOK}\nTuesday\n1 2 3/8 0 4/7 6 5`);
    await player.reads(/Monday[^]*2 8 3[^]*Tuesday/, player.quickInput);
    await player.pick('From the first to the second');
    await player.agrees(TEXTBOOK, 0);
    assert.equal((await player.state()).goal, 'spiral');
  });

  it('offers the active editor first when it holds a board', async () => {
    const { player } = used;
    const first = player.quickInput.locator('.monaco-list-row.focused');
    await loadSelection('word');
    await player.reads(/From the clipboard/, first);
    await player.press('Escape');
    await player.openText(`Exercise 2\n${TEXTBOOK}`);
    await player.window.palette('Fifteen: Load Position…');
    await player.reads(/From the active editor/, first);
    await player.press('Enter');
    await player.agrees(TEXTBOOK, 0);
  });

  it('loads from the clipboard at once, and takes a typed position and a typed answer', async () => {
    const { player } = used;
    await setClipboard(LOYD);
    await player.window.palette('Fifteen: Load Position…');
    await player.pick('clipboard');
    await player.agrees(LOYD, 0);

    await player.window.palette('Fifteen: Load Position…');
    await player.pick('Type a position');
    await player.reads(/rows with slashes/, player.quickInput);
    await player.type(NINE_MOVES);
    await player.press('Enter');
    await player.agrees(NINE_MOVES, 0);

    await player.window.palette('Fifteen: Check Solution…');
    await player.reads(/from this game's start/, player.quickInput);
    await player.type(NINE_MOVES_SOLUTION.join(' '));
    await player.press('Enter');
    await player.reads(/tile numbers.*9 moves/, panel('.findings'));
  });

  it('keeps the game in sight for a refused file, and adds one column for any number of others', async () => {
    const { player } = used;
    const folder = createTemporaryFolder();
    const load = async (name: string, text: string) => {
      writeFileSync(path.join(folder, name), `\ufeff${text}`, 'utf16le');
      await player.window.palette('Fifteen: Load Position…');
      await player.pick('From a file');
      await player.openFolderOf(path.join(folder, name));
      await player.pick(name);
    };
    const tabs = () =>
      player.window.evaluate((vscode) =>
        vscode.window.tabGroups.all
          .map((group) =>
            group.tabs
              .filter((tab) => tab.isActive)
              .map(
                (tab) => tab.label + (tab.label === 'Fifteen' && tab.isPreview ? ' (preview)' : ''),
              )
              .join(),
          )
          .sort(),
      );
    await player.start(NINE_MOVES);
    await player.click(8);
    await load('broken.csv', '1;2\r\n3;3\r\n');
    await player.isTold(/3 appears twice/);
    assert.deepEqual([await tabs(), (await player.state()).paused], [['Fifteen'], false]);
    await load('first.csv', '1;2;3\r\n4;;6\r\n7;5;8\r\n');
    await player.sees('1 2 3/4 0 6/7 5 8', 0);
    await load('second.txt', ONE_MOVE_LEFT);
    await player.sees(ONE_MOVE_LEFT, 0);
    assert.deepEqual(await tabs(), ['Fifteen', 'second.txt']);
  });

  it("offers a nearer goal, and goes back to a file's own goal", async () => {
    const { player } = used;
    const goalIs = (goal: string) =>
      eventually(async () => assert.equal((await player.state()).goal, goal));
    await loadSelection(EDX);
    await player.isTold(/much nearer to blank-first/);
    await player.window.page.getByRole('button', { name: 'Play Blank-First' }).click();
    await goalIs('blank-first');
    await player.run('loadPosition', `${TEXTBOOK} -> ${ONE_MOVE_LEFT}`);
    await player.reads(/as pictured/, panel('.working'));
    await panel('.working summary').click();
    await player.button('spiral').click();
    await goalIs('spiral');
    await player.button('its own goal').click();
    await goalIs(ONE_MOVE_LEFT);
  });

  it('deals an easy game from the size picker, and leaves the size of later deals alone', async () => {
    const { player } = used;
    await player.window.palette('Fifteen: New Game with Size…');
    await player.pick('Easy 3x3');
    await player.hasKeyboard();
    assert.equal((await player.run<{ remaining: number }>('hint')).remaining, 8);
    assert.equal((await player.start()).width, 4);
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
    await player.reads(/does not solve the puzzle: after 4 moves/, panel('.findings'));
    await select('Ann\nleft, lfet');
    await player.window.execute('cursorBottom');
    await player.window.execute('cursorHomeSelect');
    await player.window.palette('Fifteen: Check Solution…');
    await player.reads(/"lfet" on line 2 is not a move/, player.quickInput);
  });

  it('takes pasted lines whole, and steps through them without losing the game', async () => {
    const { player } = used;
    await player.start(NINE_MOVES);
    await player.click(8);
    await setClipboard(
      `9\n${NINE_MOVES_SOLUTION.map((tile, at) => `${at + 1}. ${tile}`).join('\n')}`,
    );
    await player.window.palette('Fifteen: Check Solution…');
    await player.reads(/from this game's start/, player.quickInput);
    await player.press('ControlOrMeta+v', 'Enter');
    await player.reads(/tile numbers.*9 moves.*shortest of 9/, panel('.findings'));
    await player.button('Next Move').click();
    await player.sees('2 3 0 4/1 5 7 8/9 6 10 12/13 14 11 15');
    assert.equal(await panel('[data-tile]').count(), 0);
    await eventually(async () => assert.match(await player.run<string>('copyGame'), /Moves: R$/));
    await player.button('Back').click();
    await player.agrees('2 3 4 8/1 5 7 0/9 6 10 12/13 14 11 15', 1);
  });
});
