import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PRACTICE } from '../../test/examples';
import { watchHostResources } from '../../test/support/probes';
import type { Player } from '../../test/ui/player';
import { percentile } from './timing';

const KEYS = 300;
const KEY_INTERVAL_MS = 1000 / 15;
const WATCH_MS = 2000;

/** From each key's own time stamp to the next frame, in which a tile must be on its way. */
export async function benchInput(player: Player) {
  const photo = path.join(__dirname, '../../media/screenshots/side.png');
  for (const [size, picture] of [
    ['4x4', null],
    ['20x20', null],
    ['4x4', photo],
    ['20x20', photo],
  ]) {
    await player.run('choosePicture', { path: picture });
    const { tiles, width } = await player.start({ size, seed: 'input' });
    const samples = await player.board.evaluateHandle((board) => {
      const seen: { ms: number; drawnMs: number; moving: boolean }[] = [];
      let isMoving = false;
      new MutationObserver(() => (isMoving = true)).observe(board, {
        subtree: true,
        attributeFilter: ['style'],
      });
      addEventListener(
        'keydown',
        ({ timeStamp }) => {
          isMoving = false;
          requestAnimationFrame(() => {
            const [ms, moving] = [performance.now() - timeStamp, isMoving];
            // A message posted now is delivered once the frame has been styled, laid out and painted.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () =>
              seen.push({ ms, moving, drawnMs: performance.now() - timeStamp });
            port2.postMessage(0);
          });
        },
        true,
      );
      return seen;
    });
    const keys =
      tiles.indexOf(0) % width > 0 ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
    for (let count = 0; count < KEYS; count++) {
      await Promise.all([player.press(keys[count % 2]), sleep(KEY_INTERVAL_MS)]);
    }
    const seen = await samples.jsonValue();
    const [toFrame, toDrawn] = [seen.map(({ ms }) => ms), seen.map(({ drawnMs }) => drawnMs)];
    console.log(
      `Input on ${size}${picture ? ' with a picture' : ''}: ${seen.filter(({ moving }) => moving).length} of ${KEYS} keys move a tile in the next frame; ` +
        `at the 95th percentile it starts after ${percentile(toFrame, 95)} and is painted after ${percentile(toDrawn, 95)}`,
    );
    await player.tidy();
  }
  await player.run('choosePicture', { path: null });
}

/** Counts what runs during play too, to show that the probes can see it. */
export async function benchIdle(player: Player) {
  const { panel } = player.window;
  const hostResources = await watchHostResources(player.window);
  await player.start(PRACTICE);
  const callbacks = await panel.locator('html').evaluateHandle(() => {
    const counter = { runs: 0 };
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame'] as const) {
      const schedule = window[name].bind(window) as (run: () => void, ms?: number) => number;
      const counted = (run: () => void, ms?: number) => schedule(() => (counter.runs++, run()), ms);
      Object.assign(window, { [name]: counted });
    }
    return counter;
  });
  async function report(state: string) {
    await sleep(WATCH_MS);
    await callbacks.evaluate((counter) => (counter.runs = 0));
    await sleep(WATCH_MS);
    const running = await callbacks.evaluate(({ runs }) => runs + document.getAnimations().length);
    const inPage = `${running} callbacks and animations in the page in ${WATCH_MS / 1000} s`;
    console.log(
      `${state}: ${inPage}; ${(await hostResources()).length} timers and workers in the host`,
    );
  }
  await player.press('ArrowUp', 'h');
  await report('Playing');
  await player.press('p');
  await report('Paused');
  await player.press('p', 'h');
  await player.openText();
  await report('Hidden');
}
