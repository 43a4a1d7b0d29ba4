import assert from 'node:assert/strict';
import { MAX_SIDE, range, toRows } from '../../../src/engine/board';
import { type Goal, goalBoard } from '../../../src/engine/goal';
import { tintsOf } from '../../../src/webview/board/groups';

/** The goal, with a letter for each hue. */
function picture(
  scheme: 'rows' | 'fringe',
  width: number,
  height: number,
  goal: Goal = 'blank-last',
) {
  const board = goalBoard({ width, height }, goal);
  const hueOf = (tile: number) => tintsOf(board, goal, tile)[scheme].hue;
  const hues = [...new Set(board.tiles.filter(Boolean).map(hueOf))].sort((a, b) => a - b);
  const letterOf = (tile: number) => (tile ? 'abcdef'[hues.indexOf(hueOf(tile))] : '.');
  return toRows(board)
    .map((row) => row.map(letterOf).join(''))
    .join('/');
}

describe('colour schemes', () => {
  it('group tiles in the order in which they are solved', () => {
    assert.equal(picture('rows', 3, 3), 'aaa/bbb/cc.');
    assert.equal(picture('fringe', 4, 4), 'aaaa/abbb/abcc/abc.');
    assert.equal(picture('fringe', 5, 3), 'abccc/abcdd/abcd.');
    assert.equal(picture('fringe', 3, 4), 'aaa/bbb/bcc/bc.');
    assert.equal(picture('fringe', 3, 3, 'blank-first'), '.ba/bba/aaa');
  });

  it('work towards the corner nearest the home of the blank', () => {
    assert.equal(picture('fringe', 3, 3, 'spiral'), 'aaa/a.b/abb');
    assert.equal(picture('fringe', 4, 4, 'spiral'), 'aaaa/bbba/c.ba/ccba');
    assert.equal(picture('fringe', 3, 3, '1 2 0/3 4 5/6 7 8'), 'ab./abb/aaa');
    assert.equal(picture('rows', 3, 3, '1 2 0/3 4 5/6 7 8'), 'cc./bbb/aaa');
  });

  it('tell neighbours apart, and never come round to the first colour again', () => {
    for (let side = 3; side <= MAX_SIDE; side++) {
      const size = { width: side, height: side };
      const tints = range(side - 1).map(
        (n) => tintsOf(size, 'blank-last', n * side + n + 1).fringe,
      );
      tints.slice(1).forEach(({ hue, isDeep }, n) => {
        assert.ok(hue > tints[n].hue && hue - tints[0].hue < 290, `side ${side}`);
        assert.ok(hue - tints[n].hue > 45 || isDeep !== tints[n].isDeep, `side ${side}`);
      });
    }
  });
});
