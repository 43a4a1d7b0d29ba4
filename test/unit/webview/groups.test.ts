import assert from 'node:assert/strict';
import { toRows } from '../../../src/engine/board';
import { type Goal, goalBoard } from '../../../src/engine/goal';
import { huesOf } from '../../../src/webview/board/groups';

/** The goal, with a letter for each hue. */
function picture(
  scheme: 'rows' | 'fringe',
  width: number,
  height: number,
  goal: Goal = 'blank-last',
) {
  const board = goalBoard({ width, height }, goal);
  const hueOf = (tile: number) => huesOf(board, goal, tile)[scheme];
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
});
