/** Regenerates the icon, and the pictures of the README and the walkthrough. */
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { movableTiles } from '../src/engine/moves';
import { randomBelow, seededRandom } from '../src/engine/random';
import { startVsCode, until } from '../test/support';
import { launchBrowser } from '../test/support/browser';
import { Player, rowsOf } from '../test/ui/player';

const MEDIA = path.join(__dirname, '../media');
const JAVA = `class Lab4 {
  // Can this one be solved?
  int[][] board = {
    {1, 3, 8, 12},
    {10, 2, 0, 11},
    {6, 7, 13, 9},
    {4, 14, 15, 5}
  };
}
`;
const SETTINGS = {
  'workbench.activityBar.location': 'hidden',
  'workbench.statusBar.visible': false,
  'editor.minimap.enabled': false,
};

async function drawIcon() {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  await page.goto(pathToFileURL(path.join(MEDIA, 'icon.svg')).href);
  await page.screenshot({ path: path.join(MEDIA, 'icon.png'), omitBackground: true });
  await browser.close();
}

async function shoot(player: Player, name: string) {
  await until(async () => (await player.drawn()) !== 'moving');
  const editors = player.window.page.locator('.part.editor');
  await editors.screenshot({ path: path.join(MEDIA, 'screenshots', `${name}.png`) });
}

/** Clicks towards the goal until `left` moves remain, straying now and then as a person does. */
async function playUntil(player: Player, left: number, random: () => number) {
  for (let strayMoves = 0, last = 0; ;) {
    const state = await player.state();
    const hint = state.solved
      ? undefined
      : await player.run<{ tile: number; remaining: number }>('hint');
    if (!hint || hint.remaining <= left) return;
    const others = movableTiles(state).filter((tile) => tile !== last);
    if (strayMoves === 0 && hint.remaining > 12 && randomBelow(random, 9) === 0) {
      strayMoves = 2 + randomBelow(random, 8);
    }
    last = strayMoves > 0 ? others[randomBelow(random, others.length)] : hint.tile;
    strayMoves = Math.max(strayMoves - 1, 0);
    await player.tile(last).click();
    await until(async () => (await player.state()).moves > state.moves);
  }
}

async function takeScreenshots(player: Player) {
  const random = seededRandom('pictures');
  await player.window.execute('workbench.action.closeSidebar');
  await player.start({ seed: 'fifteen' });
  await player.setTheme(/Light Modern$/);
  await playUntil(player, 23, random);
  await player.reads(/23 moves to go/);
  await shoot(player, 'hint');
  await player.setTheme(/Dark Modern$/);
  await playUntil(player, 0, random);
  await player.run('review');
  await player.window.panel.locator('.area').click({ position: { x: 150, y: 50 } });
  await shoot(player, 'review');

  await player.start({ seed: 'play' });
  const { tiles } = await player.run<{ tiles: number[] }>('solve');
  await player.start({ seed: 'play' });
  for (const tile of tiles.slice(0, -11)) await player.tile(tile).click();
  await player.reads(new RegExp(`^${tiles.length - 11}$`), player.moves);
  await shoot(player, 'play');

  await player.window.execute('workbench.action.closeAllEditors');
  await player.openText(JAVA, { language: 'java' });
  await player.window.execute('editor.action.selectAll');
  await player.window.palette('Fifteen: Load Position…');
  await player.pick('as rows');
  await player.window.panel.locator('summary').click();
  await player.sees(rowsOf(await player.state()));
  await player.reads(/47 moves/, player.window.panel.locator('.working'));
  await shoot(player, 'explain');
}

async function main() {
  await drawIcon();
  const vsCode = await startVsCode({ settings: SETTINGS });
  try {
    await takeScreenshots(
      await Player.open(vsCode, { viewport: { width: 960, height: 660 }, scale: 1.5 }),
    );
  } finally {
    await vsCode.stop();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
