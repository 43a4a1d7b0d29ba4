import assert from 'node:assert/strict';
import path from 'node:path';
import type { Locator } from 'playwright-core';
import { type Browser, type Page, launch } from 'puppeteer-core';
import { getFirefox } from '../../scripts/tools/get-firefox';
import { eventually, until } from '../support';
import { usePlayer } from '../ui/player';
import { colorsOnScreen } from '../ui/sight';

/** With these, Firefox can reach nothing but this machine. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

describe('in Firefox', () => {
  const used = usePlayer({ fresh: true });
  let firefox: Browser;
  before(async () => {
    firefox = await launch({
      browser: 'firefox',
      executablePath: getFirefox(),
      extraPrefsFirefox: OFFLINE,
      defaultViewport: { width: 1280, height: 800 },
    });
  });
  after(() => firefox?.close());

  /** The frame that holds the game, once it has drawn a board. */
  function gameFrame(page: Page) {
    return until(async () => {
      for (const frame of page.frames()) if (await frame.$('main .cells')) return frame;
    }, 60_000);
  }

  it('shows a picture on the tiles, and is won by a key and a click', async () => {
    // The game and the picture are stored by a window in Chromium, which tests can drive.
    const { player } = used;
    await player.start('2 0/1 3');
    await player.press('ArrowRight');
    const picture = path.join(__dirname, '../fixtures/pictures/quarters.png');
    await player.run('choosePicture', { path: picture });

    const page = await firefox.newPage();
    await page.goto(`${new URL(player.window.page.url()).origin}/?ew=true`);
    await page.locator('.activitybar [aria-label^="Fifteen"]').setTimeout(60_000).click();
    const frame = await gameFrame(page);
    const cells = (await frame.$('main .cells'))!;
    const shows = (colors: string) =>
      eventually(async () => {
        const clip = (await cells.boundingBox())!;
        const screenshot = () => page.screenshot({ clip });
        const part = { screenshot, evaluate: player.board.evaluate.bind(player.board) };
        assert.equal(await colorsOnScreen(part as unknown as Locator, 2, 2), colors);
      });

    await shows('?g/rb');
    await until(() => frame.evaluate(() => document.hasFocus()));
    await page.keyboard.press('ArrowUp');
    await shows('rg/?b');
    await (await frame.$('[data-tile="3"]'))!.click();
    await shows('rg/by');
    await eventually(async () =>
      assert.match(await frame.$eval('.status', (status) => status.textContent), /Congratulations/),
    );
  });
});
