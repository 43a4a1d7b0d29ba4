import assert from 'node:assert/strict';
import { moveTile } from '../../../src/engine/moves';
import { Coach } from '../../../src/host/coach';
import { parsePosition } from '../../../src/notation/position';

describe('the coach', () => {
  const goal = 'blank-last';
  const start = parsePosition('1 2 3/0 4 5/7 8 6');

  /** A coach whose solver gives these solutions in turn, and proves none. */
  function coachWith(...solutions: number[][]) {
    const solve = async (_job, _signal, onAnswer) =>
      onAnswer({ tiles: solutions.shift(), lowerBound: 1, optimal: false });
    return new Coach({ solve }, () => undefined, assert.ifError);
  }

  it('keeps to its plan when a later search does worse, so the count always falls', async () => {
    const coach = coachWith([4, 5, 6], [2, 2, 5, 6]);
    await coach.advise(start, goal);
    assert.deepEqual((await coach.advise(moveTile(start, 4), goal))?.tiles, [5, 6]);
  });

  it('knows the way back when the player strays, and takes a shorter one', async () => {
    const coach = coachWith([1, 1, 4, 5, 6], [7, 7, 7, 7, 7, 4, 5, 6], [7, 4, 5, 6]);
    const strayed = moveTile(start, 7);
    await coach.advise(start, goal);
    assert.deepEqual((await coach.advise(strayed, goal))?.tiles, [7, 1, 1, 4, 5, 6]);
    assert.deepEqual((await coach.advise(strayed, goal))?.tiles, [7, 4, 5, 6]);
  });

  it('has no answer for a board that has moved on, or after a cancellation', async () => {
    const coach = coachWith([4, 5, 6], [5, 6]);
    const stale = coach.advise(start, goal);
    coach.follow(moveTile(start, 4), goal);
    assert.deepEqual([await stale, coach.view], [undefined, undefined]);
    const cancelled = coach.advise(moveTile(start, 4), goal);
    coach.endSearch('cancelled');
    assert.deepEqual([await cancelled, coach.view?.search], [undefined, 'cancelled']);
  });
});
