import assert from 'node:assert/strict';
import { PRACTICE } from '../examples';
import { until } from '../support';
import { usePlayer } from './player';

/** Twelve moves round a square, after which the board is as it was. */
const ROUND_TRIP = 'wasd'.repeat(3);

describe('leaving the board and coming back', () => {
  const used = usePlayer();

  it('loses no key that is typed at once, and a hidden page does no work', async () => {
    const { player } = used;
    const { page } = player.window;
    await player.start(PRACTICE);
    const timers = await player.board.evaluateHandle(() => {
      const running = new Set<number>();
      const [set, clear] = [window.setInterval.bind(window), window.clearInterval.bind(window)];
      Object.assign(window, {
        setInterval: (run: () => void, ms: number) => [...running.add(set(run, ms))].at(-1),
        clearInterval: (id: number) => (running.delete(id), clear(id)),
      });
      return running;
    });
    const countTimers = () => timers.evaluate((running) => running.size);
    await page.keyboard.type(ROUND_TRIP);
    await player.agrees(PRACTICE, 12);
    assert.notEqual(await countTimers(), 0);
    await player.openText('notes');
    await until(async () => (await countTimers()) === 0);

    // The host is busy, so the page must take the keys by itself.
    await player.window.withHostFrozen(async () => {
      await page.locator('.tab', { hasText: 'Fifteen' }).click();
      await page.keyboard.type(ROUND_TRIP, { delay: 30 });
    });
    await player.agrees(PRACTICE, 24);
  });
});
