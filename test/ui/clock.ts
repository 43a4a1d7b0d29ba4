import assert from 'node:assert/strict';
import { PRACTICE } from '../examples';
import { until } from '../support';
import type { Player } from './player';

export async function startRunning(player: Player) {
  await player.start(PRACTICE);
  await player.press('ArrowUp');
  await until(async () => (await player.state()).elapsedMs > 0);
}

/** Waits for the clock to stop, and resolves to what it then reads. */
export async function stopped(player: Player) {
  const { elapsedMs } = await until(async () => {
    const state = await player.state();
    return state.paused ? state : undefined;
  });
  return elapsedMs;
}

export async function assertWaitsAt(player: Player, elapsedMs: number) {
  await player.reads(/clock waits/);
  assert.ok(await player.tile(13).locator('.number').isVisible());
  assert.equal((await player.state()).elapsedMs, elapsedMs);
  await player.click(13);
  await until(async () => (await player.state()).elapsedMs > elapsedMs);
}
