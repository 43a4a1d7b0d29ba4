import assert from 'node:assert/strict';
import { streakOf } from '../../../src/game/streak';
import { record } from './summaries';

const daily = (day: string, wonOn = day) => record(1000, { day, wonOn, labels: ['daily'] });
const lengths = (games: ReturnType<typeof daily>[], today: string) => {
  const { current, longest } = streakOf(games, today);
  return [current, longest];
};

describe('the streak', () => {
  const three = ['2026-12-30', '2026-12-31', '2027-01-01'].map((day) => daily(day));

  it('lasts until a whole day has passed without a win', () => {
    assert.deepEqual(lengths(three, '2027-01-01'), [3, 3]);
    assert.deepEqual(lengths(three, '2027-01-02'), [3, 3]);
    assert.deepEqual(lengths(three, '2027-01-03'), [0, 3]);
    assert.deepEqual(lengths([...three, daily('2027-01-03')], '2027-01-03'), [1, 3]);
  });

  it('counts a day once, in any order, with help or without', () => {
    const helped = { ...daily('2027-01-02'), labels: ['daily' as const, 'assisted' as const] };
    assert.deepEqual(lengths([helped, ...three, ...three].reverse(), '2027-01-02'), [4, 4]);
  });

  it('counts no puzzle that is won on another day, and no other game', () => {
    const others = [
      daily('2027-01-02', '2027-01-03'),
      daily('2027-01-04', '2027-01-03'),
      record(1),
    ];
    assert.deepEqual(streakOf(others, '2027-01-03'), { current: 0, longest: 0, days: [] });
  });

  it('outlasts a flight west, and a win under a clock that was years ahead', () => {
    assert.deepEqual(lengths(three, '2026-12-31'), [3, 3]);
    assert.deepEqual(lengths([...three, daily('2031-05-05')], '2027-01-01'), [3, 3]);
    assert.deepEqual(lengths([daily('2031-05-05')], '2027-01-01'), [0, 1]);
  });
});
