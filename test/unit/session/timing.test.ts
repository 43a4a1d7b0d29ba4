import assert from 'node:assert/strict';
import fc from 'fast-check';
import { withoutSleep } from '../../../src/game/clock';
import { UNSOLVABLE } from '../../examples';
import { useDesk } from './desk';
import { TestPage } from './page';

const THREE_TO_GO = '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15';
const LEFT = { kind: 'push', direction: 'L' } as const;

describe('the time of a move', () => {
  const used = useDesk();
  /** A page's clock has nothing to do with the host's. */
  const page = { aheadMs: 0 };

  async function open(position = THREE_TO_GO) {
    const window = used.desk.open();
    await window.start(position);
    page.aheadMs = -777;
    return { window, link: new TestPage(window, () => used.desk.disk.time.ms + page.aheadMs) };
  }

  it('is when it was made, however late each move reaches the host', async () => {
    const delays = fc.array(fc.constantFrom(0, 250, 2000, 9000), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(delays, async (lateBy) => {
      const { window, link } = await open();
      const madeAt = [0, 1000, 2250];
      let arrivesAt = 0;
      const arrivals = madeAt.map(
        (ms, move) => (arrivesAt = Math.max(arrivesAt, ms + lateBy[move])),
      );
      for (let ms = 0; ms <= arrivesAt; ms += 250) {
        if (madeAt.includes(ms)) link.game.send(LEFT);
        if (arrivals.includes(ms)) await link.deliver();
        await used.desk.wait(250);
      }
      const { times, clock, labels } = window.game;
      assert.deepEqual([times, clock.elapsedMs, [...labels]], [madeAt, 2250, []]);
    });
    await fc.assert(property, { seed: 19, numRuns: 30 });
  });

  it('is right when the host hears of the win and of the player’s leaving at once', async () => {
    const { window, link } = await open();
    for (let move = 0; move < 3; move++) {
      link.game.send(LEFT);
      await used.desk.wait(500);
    }
    await link.deliver(() => window.session.presence.see('nothing'));
    assert.deepEqual([window.game.times, [...window.game.labels]], [[0, 500, 1000], []]);
  });

  it('does not go on running after a move that arrives when the board is hidden', async () => {
    const { window, link } = await open();
    link.game.send(LEFT);
    window.session.presence.see('nothing');
    await link.deliver();
    await used.desk.wait(5000);
    assert.deepEqual([window.game.paused, window.game.clock.elapsedMs], [true, 0]);
  });

  it('stops soon after the keyboard has left, also when the last move arrives after that', async () => {
    const { window, link } = await open();
    link.game.send(LEFT);
    await link.deliver(() => window.session.presence.leaveAfter(1000));
    await used.desk.wait(1000);
    assert.equal(window.game.paused, true);
  });

  it('leaves out a sleep of the page’s computer, and counts it as a pause', async () => {
    const { window, link } = await open();
    link.game.send(LEFT);
    await link.deliver();
    await used.desk.wait(2000);
    used.desk.disk.time.ms += 3_600_000;
    link.game.send(LEFT);
    await used.desk.wait(500);
    link.game.send(LEFT);
    await link.deliver();
    assert.deepEqual([window.game.times, [...window.game.labels]], [[0, 2000, 2500], ['paused']]);
  });

  it('leaves out a sleep of the host’s computer', () => {
    let ms = 70;
    const awake = withoutSleep(() => ms);
    const readings = [2000, 9000, 3_600_000, 2000].map((gap) => ((ms += gap), awake()));
    assert.deepEqual(readings, [2000, 11_000, 11_000, 13_000]);
  });

  it('loses no key while the host is silent, and says that it is', async () => {
    const { window, link } = await open(UNSOLVABLE);
    for (let move = 0; move < 40; move++) {
      link.game.send({ kind: 'push', direction: move % 2 ? 'L' : 'R' });
      await used.desk.wait(250);
    }
    assert.deepEqual([link.game.isCutOff, link.game.now?.moves], [true, 40]);
    await link.deliver();
    assert.deepEqual([link.game.isCutOff, window.game.now.moves], [false, 40]);
  });

  it('gives a key to the game that was dealt before it, and drops a click on the old board', async () => {
    const { window, link } = await open();
    await window.start(THREE_TO_GO);
    link.hearHost();
    await window.start(THREE_TO_GO);
    link.game.send({ kind: 'tile', tile: 9, wholeRow: false });
    link.game.send(LEFT);
    await link.deliver();
    assert.deepEqual(await window.look(), ['1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15', 1]);
  });
});
