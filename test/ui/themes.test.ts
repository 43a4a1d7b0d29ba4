import { PRACTICE } from '../examples';
import { usePlayer } from './player';
import { assertAccessible } from './sight';

const THEMES = [
  /^(Default )?Dark Modern$/,
  /^(Default )?Light Modern$/,
  /^Default High Contrast$/,
  /^Default High Contrast Light$/,
  /^Solarized Light$/,
];

describe('each kind of theme', () => {
  // A scan would otherwise see colours on their way.
  const used = usePlayer({ settings: { 'workbench.reduceMotion': 'on' } });
  const scan = (state: string) => assertAccessible(used.player.panel.locator('html'), state);

  async function winDealtGame() {
    const { player } = used;
    await player.start({ size: '2x2' });
    // Round and round: a 2×2 board is solved within one lap of twelve moves.
    for (let lap = 0; lap < 3; lap++) {
      await player.press('ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight');
    }
    await player.reads(/Congratulations/);
  }

  before(async () => {
    for (let wins = 0; wins < 6; wins++) await winDealtGame();
    // Records offers a choice of size only when there are two.
    await used.player.start('1 2 3/4 5 6/7 0 8');
    await used.player.press('ArrowLeft');
    await used.player.reads(/Congratulations/);
  });

  for (const theme of THEMES) {
    it(`has no axe violation in ${theme.source}`, async () => {
      const { player } = used;
      await player.start(PRACTICE);
      await player.setTheme(theme);
      await player.panel.locator('.working summary').click();
      await player.press('ArrowLeft', 'h');
      await player.reads(/to go/);
      await scan('a hint and an explanation');
      await player.run('review');
      await player.button('Watch Row 1').waitFor();
      await player.panel.locator('.whole-board summary').click();
      await scan('review');
      await player.run('showRecords');
      await player.panel.locator('.records select').selectOption('2x2');
      await player.panel.locator('.records .plot').nth(1).waitFor();
      await scan('records');
      for (const colors of ['theme', 'rows', 'fringe']) {
        await player.start('1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12');
        await player.configure('colors', colors);
        await player.press('ArrowLeft');
        await scan(`${colors}, playing`);
        await player.press('p');
        await player.reads(/Paused/);
        await scan(`${colors}, paused`);
        await player.press('p', 'ArrowUp');
        await player.reads(/Congratulations/);
        await scan(`${colors}, won`);
      }
    });
  }
});
