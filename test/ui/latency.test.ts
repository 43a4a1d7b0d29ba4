import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIRECTIONS, moveTile, movableTiles, tileToward } from '../../src/engine/moves';
import { randomBelow, seededRandom } from '../../src/engine/random';
import { formatPosition, parsePosition } from '../../src/notation/position';
import { formatSlides } from '../../src/notation/slides';
import { PRACTICE, UNSOLVABLE } from '../examples';
import { until } from '../support';
import { ARROW_KEYS, usePlayer } from './player';

describe('a quick player and a slow host', () => {
  const used = usePlayer({ keepsBoard: true });
  afterEach(() => used.player.window.setLatency(0));

  /** Collects every position in which the page puts the tiles, however briefly. */
  function watchPositions() {
    return used.player.board.evaluateHandle((board) => {
      const seen: string[] = [];
      new MutationObserver(() => {
        const rows = Array.from({ length: 4 }, () => ['0', '0', '0', '0']);
        for (const tile of board.querySelectorAll<HTMLElement>('[data-tile]')) {
          const [x, y] = tile.style.transform
            .match(/\d+/g)!
            .map((percent) => Number(percent) / 100);
          rows[y][x] = tile.textContent;
        }
        seen.push(rows.map((row) => row.join(' ')).join('/'));
      }).observe(board, { subtree: true, attributeFilter: ['style'] });
      return seen;
    });
  }

  for (const latency of [0, 200]) {
    it(`loses, doubles and reorders none of 300 keys, with ${latency} ms of delay`, async () => {
      const { player } = used;
      await player.start(UNSOLVABLE);
      player.window.setLatency(latency);
      const seen = await watchPositions();
      const random = seededRandom(`keys ${latency}`);
      const directions = Array.from({ length: 300 }, () => DIRECTIONS[randomBelow(random, 4)]);
      let board = parsePosition(UNSOLVABLE);
      const played = directions.flatMap((direction) => {
        const tile = tileToward(board, direction);
        return tile
          ? { direction, length: 1, position: formatPosition((board = moveTile(board, tile))) }
          : [];
      });

      await Promise.all(
        directions.map((direction) => player.window.page.keyboard.press(ARROW_KEYS[direction])),
      );
      await player.agrees(formatPosition(board), played.length);
      assert.deepEqual(
        await seen.jsonValue(),
        played.map(({ position }) => position),
      );
      await player.run('copyMoves');
      assert.equal(
        await player.window.evaluate((vscode) => vscode.env.clipboard.readText()),
        formatSlides(played),
      );
    });
  }

  for (const [latency, keyMs] of [
    [0, 5],
    [200, 40],
  ]) {
    it(`loses none of 20 numbers typed into Move Tile at ${keyMs} ms a key, with ${latency} ms of delay`, async () => {
      const { player } = used;
      await player.start(UNSOLVABLE);
      await player.window.palette('Fifteen: Move Tile');
      await player.reads(/can move/, player.quickInput);
      player.window.setLatency(latency);
      const random = seededRandom(`typing ${latency}`);
      let board = parsePosition(UNSOLVABLE);
      const tiles = Array.from({ length: 20 }, () => {
        const tile = movableTiles(board)[randomBelow(random, movableTiles(board).length)];
        board = moveTile(board, tile);
        return tile;
      });
      await player.window.page.keyboard.type(`${tiles.join('\n')}\n`, { delay: keyMs });
      await player.agrees(formatPosition(board), 20);
      await until(
        async () => (await player.quickInput.locator('.quick-input-box input').inputValue()) === '',
      );
    });
  }

  for (const stalledAt of ['first', 'last']) {
    it(`times a solve by its keys, when the host stalls at the ${stalledAt} move`, async () => {
      const { player } = used;
      await player.start('1 2 3/4 5 6/0 7 8');
      player.window.setLatency(50);
      const pressedAt = await player.board.evaluateHandle(() => {
        const times: number[] = [];
        addEventListener('keydown', ({ timeStamp }) => times.push(timeStamp), true);
        return times;
      });
      for (const move of ['first', 'last']) {
        if (move !== stalledAt) await player.press('ArrowLeft');
        // The length of this wait is the stall itself.
        else {
          await player.window.withHostFrozen(() =>
            player.press('ArrowLeft').then(() => sleep(700)),
          );
        }
      }
      await player.agrees('1 2 3/4 5 6/7 8 0', 2);
      const [first, last] = await pressedAt.jsonValue();
      const { elapsedMs } = await player.state();
      assert.ok(Math.abs(elapsedMs - (last - first)) <= 1, `${elapsedMs} for ${last - first} ms`);
    });
  }

  it('interleaves moves from the palette with clicks', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.window.palette('Fifteen: Move Tile');
    player.window.setLatency(50);
    let board = parsePosition(PRACTICE);
    for (let moves = 0; moves < 8; moves++) {
      const tile = movableTiles(board).at(moves % 3 === 0 ? 0 : -1)!;
      await player.reads(new RegExp(`can move. ${moves} move`), player.quickInput);
      if (moves % 2) await player.click(tile);
      else {
        await player.type(String(tile));
        await player.press('Enter');
      }
      await player.sees(formatPosition((board = moveTile(board, tile))), moves + 1);
    }
    await player.agrees(formatPosition(board), 8);
  });
});
