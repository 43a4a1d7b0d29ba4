import assert from 'node:assert/strict';
import { BY_NUMBER, PRACTICE } from '../examples';
import { until, usePage } from './support';

const [{ board: AFTER_6 }] = BY_NUMBER.steps;
const ROW_SLID = '3 2 4 14/1 15 5 11/6 13 10 0/7 12 9 8';

describe('the pointer and the settings', () => {
  const used = usePage({ motion: true });

  it('acts once: at the press of a mouse, at the end of a tap, or at a click without a press', async () => {
    const { player } = used;
    const { page } = player;
    await player.start(BY_NUMBER.start);
    await player.tile(6).click({ button: 'middle' });
    await player.tile(6).hover();
    await page.mouse.down();
    await player.agrees(AFTER_6, 1);
    await page.mouse.up();

    const box = (await player.tile(6).boundingBox())!;
    const browser = await page.context().newCDPSession(page);
    await browser.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: box.x + 30, y: box.y + 30 }],
    });
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await player.agrees(BY_NUMBER.start, 2);

    await player.tile(6).evaluate((tile: HTMLElement) => tile.click());
    await player.agrees(AFTER_6, 3);
  });

  it('plays on hover only after a click', async () => {
    const { player } = used;
    await player.start(BY_NUMBER.start);
    await player.configure('moveOnHover', true);
    for (const tile of [6, 13, 10]) await player.tile(tile).hover();
    await player.agrees(BY_NUMBER.start, 0);
    await player.click(6);
    await player.press('p');
    await until(async () => (await player.state()).paused);
    await player.click(6);
    await player.tile(10).hover();
    await player.agrees(ROW_SLID, 3);
  });

  it('hides the moves and the time until the win', async () => {
    const { player } = used;
    await player.start('1 2/0 3');
    await player.configure('showCounters', false);
    assert.equal(await player.moves.isVisible(), false);
    await player.press('ArrowLeft');
    await player.reads(/1 move in \d:\d\d/);
  });

  it('slides tiles, unless the setting or reduced motion says not to', async () => {
    const { player } = used;
    const slides = () =>
      player.tile(1).evaluate((tile) => getComputedStyle(tile).transitionDuration !== '0s');
    await player.start(PRACTICE);
    assert.equal(await slides(), true);
    await player.configure('animation', false);
    assert.equal(await slides(), false);
    await player.configure('animation', true);
    await player.page.emulateMedia({ reducedMotion: 'reduce' });
    await until(async () => !(await slides()));
  });
});
