import assert from 'node:assert/strict';
import { useDesk } from './desk';

describe('the search for the shortest solution', () => {
  const used = useDesk();

  it('runs only while it is wanted and in sight', async () => {
    const signals: AbortSignal[] = [];
    used.desk.solver = { solve: (_job, signal) => new Promise(() => signals.push(signal)) };
    const window = used.desk.open();
    await window.start('1 2 3/4 5 6/0 7 8');
    const running = () => signals.map(({ aborted }) => !aborted);
    assert.deepEqual(running(), []);
    window.parts.shortest.setWanted(signals, true);
    window.session.presence.see('sheet');
    assert.deepEqual(running(), [false]);
    window.session.presence.see('board');
    assert.deepEqual(running(), [false, true]);
  });
});
