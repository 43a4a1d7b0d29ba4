import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { ENDLESS } from '../../test/examples';
import type { VsCode } from '../../test/support';
import { circle } from '../../test/support/probes';
import type { Player } from '../../test/ui/player';
import { SESSION_SOLVES, writeRecords } from './samples';
import { benchSpeedSession } from './speed';
import { percentile, spread, startCold, timeCommand } from './timing';

const RECORDS = 10_000;
const SAMPLE_MOVES = 1200;

/** Moves are sent one at a time, so that saves fall among them as they do in play. */
export async function timeMoves(player: Player) {
  await player.run('resumeGame');
  await player.hasKeyboard();
  const times = [];
  for (let move = 0; move < SAMPLE_MOVES; move++) {
    times.push(await timeCommand(player, 'moveTile', ENDLESS.tiles[move % 3]));
  }
  return `${spread(times)}, 99th percentile ${percentile(times, 99)}`;
}

export async function benchLongGame(player: Player) {
  await player.start(ENDLESS.position);
  console.log(`A move at the start of a game: ${await timeMoves(player)}`);
  await player.openText();
  await circle(player.window, ENDLESS.tiles, 99_000);
  console.log(`A move after 100,000 moves: ${await timeMoves(player)}`);
  await startCold(player);
  const start = performance.now();
  const hostMs = await timeCommand(player, 'resumeGame');
  await player.sees(ENDLESS.position, 99_000 + 2 * SAMPLE_MOVES);
  const totalMs = performance.now() - start;
  console.log(
    `Reloading that game: ${hostMs.toFixed(0)} ms in the host, ${totalMs.toFixed(0)} ms until it is on screen`,
  );
}

export async function benchRecords(player: Player, { storagePath }: VsCode) {
  async function timePlay(records: number) {
    await startCold(player);
    await player.start();
    const deals = [];
    for (let deal = 0; deal < 100; deal++) deals.push(await timeCommand(player, 'newGame'));
    await player.start(ENDLESS.position);
    console.log(
      `With ${records} records, New Game: ${spread(deals)}; a move: ${await timeMoves(player)}`,
    );
  }
  async function timeOpening(how: string) {
    await startCold(player);
    const start = performance.now();
    await player.run('showRecords');
    await player.window.panel.locator('.pager').waitFor({ timeout: 60_000 });
    const ms = performance.now() - start;
    await player.reads(/10,000 wins/, player.window.panel.locator('.pager'));
    console.log(
      `Opening ${RECORDS} records, activation and a new panel included, ${how}: ${ms.toFixed(0)} ms`,
    );
  }
  await timePlay(0);
  writeRecords(storagePath, RECORDS);
  await timeOpening('with the cache lost');
  await timeOpening('as usual');
  await timePlay(RECORDS);
  await benchSpeedSession(player, `${RECORDS} records and a session of ${SESSION_SOLVES}`);
  await timeBackup(player, storagePath);
}

async function timeBackup(player: Player, storagePath: string) {
  const file = path.join(storagePath, 'backup.json');
  const exportMs = await timeCommand(player, 'exportRecords', { path: file, format: 'backup' });
  rmSync(path.join(storagePath, 'records'), { recursive: true });
  const importMs = await timeCommand(player, 'importRecords', { path: file });
  console.log(
    `Their backup of ${(statSync(file).size / 1e6).toFixed(1)} MB: ${exportMs.toFixed(0)} ms to export, ${importMs.toFixed(0)} ms to import`,
  );
}
