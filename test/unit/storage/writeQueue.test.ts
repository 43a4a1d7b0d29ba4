import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { WriteQueue } from '../../../src/storage/writeQueue';

describe('the write queue', () => {
  const realSetTimeout = setTimeout;
  let timers: (() => void)[];
  let written: string[];
  let failures: unknown[];
  let queue: WriteQueue;

  beforeEach(() => {
    [timers, written, failures] = [[], [], []];
    queue = new WriteQueue((error) => failures.push(error));
  });

  /** Runs `action` and all that follows from it, and collects the timers that it sets. */
  async function withoutTime(action: () => unknown) {
    Object.assign(globalThis, { setTimeout: (run: () => void) => timers.push(run) && {} });
    try {
      action();
      await settle();
    } finally {
      Object.assign(globalThis, { setTimeout: realSetTimeout });
    }
  }
  const add = (key: string, text: string) =>
    withoutTime(() => queue.add(key, async () => void written.push(text)));
  const passInterval = () => withoutTime(() => timers.shift()!());

  it('writes at once after a rest, then only the latest in each interval, and then stops', async () => {
    for (const text of ['first', 'second', 'third']) await add('game', text);
    assert.deepEqual(written, ['first']);
    await passInterval();
    await passInterval();
    assert.deepEqual([written, timers], [['first', 'third'], []]);
    await add('game', 'fourth');
    assert.deepEqual(written, ['first', 'third', 'fourth']);
  });

  it('writes the game that changed last, last', async () => {
    for (const key of ['a', 'b', 'c', 'b']) await add(key, key);
    await passInterval();
    assert.deepEqual(written, ['a', 'c', 'b']);
  });

  it('reports a failure of the very first write', async () => {
    await withoutTime(() => queue.add('game', () => Promise.reject('full')));
    assert.deepEqual(failures, ['full']);
  });

  it('goes on trying when an interval ends during a flush that fails', async () => {
    let fail = () => {};
    let tries = 0;
    const write = () =>
      ++tries === 1 ? new Promise<void>((_, reject) => (fail = reject)) : Promise.resolve();
    await add('other', 'first');
    await withoutTime(() => (queue.add('game', write), queue.flush()));
    await passInterval();
    await withoutTime(() => fail());
    assert.equal(tries, 2);
  });

  it('skips a write that is replaced while an earlier one is under way', async () => {
    await add('first', 'first');
    await withoutTime(() =>
      queue.add('slow', async () => queue.add('game', async () => void written.push('new'))),
    );
    await add('game', 'old');
    await passInterval();
    await passInterval();
    assert.deepEqual([written, failures], [['first', 'new'], []]);
  });
});
