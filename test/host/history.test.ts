import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../support/waiting';
import { assertState, fifteen, play, positionOf } from './commands';
import { ONE_MOVE_LEFT, PRACTICE, WORKED_EXAMPLE } from '../examples';

const AFTER_6 = '3 2 4 14/1 15 5 11/6 0 13 10/7 12 9 8';
const AFTER_15 = '3 2 4 14/1 0 5 11/6 15 13 10/7 12 9 8';

describe('Undo, Redo and Restart', () => {
  beforeEach(() => play(WORKED_EXAMPLE, [6, 15]));

  it('restore the board and the count', async () => {
    assertState(await fifteen('undo'), { position: AFTER_6, moves: 1 });
    assertState(await fifteen('undo'), { position: WORKED_EXAMPLE, moves: 0 });
    assertState(await fifteen('redo'), { position: AFTER_6, moves: 1 });
    assertState(await fifteen('redo'), { position: AFTER_15, moves: 2 });
  });

  it('stop at either end of the game', async () => {
    assertState(await fifteen('redo'), { position: AFTER_15, moves: 2 });
    await fifteen('undo');
    await fifteen('undo');
    assertState(await fifteen('undo'), { position: WORKED_EXAMPLE, moves: 0 });
  });

  it('forget the undone moves once another is made', async () => {
    await fifteen('undo');
    const position = positionOf(await fifteen('moveTile', 13));
    assertState(await fifteen('redo'), { position, moves: 2 });
  });

  it('replay the same deal from a clock at 0', async () => {
    assertState(await fifteen('restart'), {
      position: WORKED_EXAMPLE,
      moves: 0,
      elapsedMs: 0,
      paused: false,
    });
  });

  for (const [command, argument] of [['newGame'], ['restart'], ['loadPosition', PRACTICE]]) {
    it(`bring back the game that ${command} replaced, with its history`, async () => {
      assertState(await fifteen(command, argument), { moves: 0 });
      assertState(await fifteen('undo'), { position: AFTER_15, moves: 2 });
      assertState(await fifteen('undo'), { position: AFTER_6, moves: 1 });
    });
  }

  it('never take back a win', async () => {
    const won = await play(ONE_MOVE_LEFT, [8]);
    assert.deepEqual(await fifteen('undo'), won);
    await play(PRACTICE);
    assertState(await fifteen('undo'), { position: PRACTICE });
  });
});

describe('The clock', () => {
  const runsPast = (ms: number) => until(async () => (await fifteen('getState')).elapsedMs > ms);
  // No condition shows that a clock stands still: only time does.
  const letTimePass = () => sleep(50);

  it('starts at the first move', async () => {
    assertState(await play(WORKED_EXAMPLE), { elapsedMs: 0, paused: false });
    await fifteen('moveTile', 6);
    await runsPast(20);
  });

  it('stands still in a pause, and goes on after it', async () => {
    await play(WORKED_EXAMPLE, [6]);
    await runsPast(20);
    const paused = await fifteen('togglePause');
    assertState(paused, { paused: true, position: AFTER_6 });
    await letTimePass();
    assert.deepEqual(await fifteen('getState'), paused);
    assertState(await fifteen('togglePause'), { paused: false });
    await runsPast(paused.elapsedMs);
  });

  it('is started again by Move Tile, which also moves', async () => {
    await play(WORKED_EXAMPLE, [6]);
    await fifteen('togglePause');
    assertState(await fifteen('moveTile', 15), { position: AFTER_15, paused: false });
  });

  it('stops at the win', async () => {
    await play('1 2 3/4 5 6/0 7 8', [7]);
    await runsPast(20);
    const won = await fifteen('moveTile', 8);
    assert.ok(won.elapsedMs > 20);
    await letTimePass();
    assert.deepEqual(await fifteen('togglePause'), won);
  });
});
