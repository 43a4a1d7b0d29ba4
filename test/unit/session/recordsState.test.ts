import assert from 'node:assert/strict';
import { recordsStateOf } from '../../../src/session/recordsState';
import { record } from '../game/summaries';

describe('the state of Records', () => {
  const TODAY = '2026-12-25';
  const solves = (count: number) => Array.from({ length: count }, (_, index) => record(index + 1));

  it('lists a solve that was given up, and counts it as no win', () => {
    const wins = solves(5);
    const all = [...wins, record(9, { run: 'a', labels: ['abandoned'] })];
    const { won, lastWin, total, times, bests } = recordsStateOf(all, { page: 0 }, TODAY);
    assert.deepEqual([won, lastWin, total, times], [5, wins[4], 6, [[1, 2, 3, 4, 5], []]]);
    assert.deepEqual(bests.at(-1), {
      name: 'ao5',
      value: 3,
      gameId: wins[4].id,
      current: undefined,
    });
  });

  it('has the longer averages only for those who have the games', () => {
    const averages = (count: number) =>
      recordsStateOf(solves(count), { page: 0 }, TODAY)
        .bests.slice(3)
        .map(({ name, current }) => `${name} ${current}`);
    assert.deepEqual(averages(49), ['ao5 47', 'ao12 44']);
    assert.deepEqual(averages(101), ['ao5 99', 'ao12 96', 'ao50 77', 'ao100 52']);
  });

  it('falls back on a size and a page that there are', () => {
    const { size, page, games } = recordsStateOf(solves(51), { size: '9x9', page: 7 }, TODAY);
    assert.deepEqual([size, page, games.length], ['4x4', 1, 1]);
  });
});
