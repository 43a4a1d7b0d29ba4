import assert from 'node:assert/strict';
import { HARD } from '../examples';
import { until } from '../support';
import { stopWatchingHost, watchHostResources } from '../support/probes';
import { usePlayer } from './player';

const START = '1 2 3/4 0 6/7 5 8';

describe('review', () => {
  const used = usePlayer();
  afterEach(() => stopWatchingHost(used.player.window));
  const part = (selector: string) => used.player.window.panel.locator(selector);

  it('offers the game’s commands on its own board, and on that of a review only the copies', async () => {
    const { player } = used;
    async function menuOfBoard() {
      const menu = player.window.page.locator('.monaco-menu');
      await player.board.click({ button: 'right' });
      const [text] = await player.reads(/[^]*Copy[^]*/, menu);
      await menu.getByRole('menuitem').first().hover();
      await player.press('Escape');
      await menu.waitFor({ state: 'detached' });
      return text;
    }
    await player.start(START);
    assert.match(await menuOfBoard(), /Show Solution\nCopy/);
    await player.click(2);
    await player.agrees('1 0 3/4 2 6/7 5 8', 1);
    await player.window.palette('Fifteen: Review Game (Counts as Help)');
    await part('.replay').waitFor();
    assert.equal(await menuOfBoard(), 'Copy Position\nCopy Moves\nCopy Game');
  });

  it('keeps its place behind another tab, and searches only while it is in sight', async () => {
    const { player } = used;
    const resources = await watchHostResources(player.window);
    const hasWorker = async () => (await resources()).includes('WORKER');
    await player.start(HARD);
    for (const tile of [1, 5, 4, 1, 5, 4, 1, 5]) await player.run('moveTile', tile);
    const review = player.run<{ exact: boolean }>('review');
    await part('.whole-board').waitFor();
    await player.press('End');
    await player.reads(/Move 8 of 8/, part('.readout'));
    await player.reads(/Reviewing/, part('.summary'));
    assert.ok(await hasWorker());

    await player.openText();
    await until(async () => !(await hasWorker()));
    assert.equal((await review).exact, false);
    await player.window.execute('workbench.action.closeActiveEditor');
    await player.reads(/Move 8 of 8/, part('.readout'));
    await player.button('Cancel').click();
    await player.reads(/Cancelled after/, part('.summary'));
  });
});
