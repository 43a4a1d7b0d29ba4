import assert from 'node:assert/strict';
import { FIRST_LEVEL, nextLevel } from '../../../src/method/level';

/** The pars dealt to a player who meets every par up to `skill`, and no higher one. */
function parsFor(skill: number, count: number) {
  let level = FIRST_LEVEL;
  return Array.from({ length: count }, () => {
    const { par } = level;
    level = nextLevel(level, par <= skill ? 'met' : 'missed', [4, 30]);
    return par;
  });
}

describe('the level', () => {
  it('finds a good player within a few drills, and then stays near what they can do', () => {
    assert.deepEqual(parsFor(18, 12), [5, 8, 11, 14, 17, 20, 18, 19, 17, 18, 20, 18]);
  });

  it('stays within the pars that can be dealt', () => {
    assert.deepEqual(parsFor(0, 3), [5, 4, 4]);
    assert.deepEqual(parsFor(99, 11).slice(-3), [29, 30, 30]);
  });
});
