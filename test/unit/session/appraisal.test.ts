import assert from 'node:assert/strict';
import { dailySetup } from '../../../src/game/deals';
import { localDay } from '../../../src/game/day';
import { parsePosition } from '../../../src/notation/position';
import { Appraisal } from '../../../src/session/appraisal';
import type { SolverClient } from '../../../src/session/solverClient';
import { useDesk } from './desk';

const START = '1 2 3/4 5 6/0 7 8';

describe('the appraisal', () => {
  const used = useDesk();

  function open(solve: SolverClient['solve'] = async () => undefined) {
    const window = used.desk.open();
    const appraisal = new Appraisal(window.session, { solve }, window.store, assert.ifError);
    return { window, appraisal };
  }

  it('searches for the shortest solution only while that is wanted and in sight', async () => {
    const signals: AbortSignal[] = [];
    const { window, appraisal } = open((_job, signal) => new Promise(() => signals.push(signal)));
    await window.start(START);
    const running = () => signals.map(({ aborted }) => !aborted);
    assert.deepEqual(running(), []);
    appraisal.setWanted(signals, true);
    window.session.presence.see('sheet');
    assert.deepEqual(running(), [false]);
    window.session.presence.see('board');
    assert.deepEqual(running(), [false, true]);
  });

  for (const [praise, setup, won, deleted] of [
    ['newBests', () => ({ goal: 'blank-last', origin: 'dealt' }), ['time', 'moves'], []],
    ['streak', () => dailySetup(localDay(new Date())), 1, 0],
  ] as const) {
    it(`has ${praise} right before the win is back in sight, when Records has changed it`, async () => {
      const { window, appraisal } = open();
      const { session, store } = window;
      used.desk.disk.time.wallMs = Date.now();
      session.start({ ...setup(), start: parsePosition(START) });
      for (const tile of [7, 8]) {
        await window.move(tile);
        await used.desk.wait(250);
      }
      assert.deepEqual(appraisal.state[praise], won);

      session.presence.see('sheet');
      await store.deleteRecords(new Set([window.game.id]));
      await used.desk.wait(0);
      assert.deepEqual(appraisal.state[praise], deleted);
      await store.undoDeletion();
      await used.desk.wait(0);
      assert.deepEqual(appraisal.state[praise], won);
    });
  }
});
