import assert from 'node:assert/strict';
import { dailySetup } from '../../../src/game/deals';
import { localDay } from '../../../src/game/day';
import { parsePosition } from '../../../src/notation/position';
import { useDesk } from './desk';

const START = '1 2 3/4 5 6/0 7 8';

describe('the praise for a win', () => {
  const used = useDesk();

  for (const [praise, setup, won, deleted] of [
    ['newBests', () => ({ goal: 'blank-last', origin: 'dealt' }), ['time', 'moves'], []],
    ['streak', () => dailySetup(localDay(new Date())), 1, 0],
  ] as const) {
    it(`has ${praise} right before the win is back in sight, when Records has changed it`, async () => {
      const window = used.desk.open();
      const { session, store, newBests } = window.parts;
      used.desk.disk.time.wallMs = Date.now();
      session.start({ ...setup(), start: parsePosition(START) });
      for (const tile of [7, 8]) {
        await window.move(tile);
        await used.desk.wait(250);
      }
      assert.deepEqual(newBests.state[praise], won);

      session.presence.see('sheet');
      await store.deleteRecords(new Set([window.game.id]));
      await used.desk.wait(0);
      assert.deepEqual(newBests.state[praise], deleted);
      await store.undoDeletion();
      await used.desk.wait(0);
      assert.deepEqual(newBests.state[praise], won);
    });
  }
});
