import assert from 'node:assert/strict';
import { goalBoard, goalOf } from '../../../src/engine/goal';
import { countInversions, isSolvable } from '../../../src/engine/solvability';
import { formatPosition, parsePosition } from '../../../src/notation/position';

describe('a goal', () => {
  it('is spelled by the first name that fits, else by its rows', () => {
    for (const [position, goal] of [
      ['1 2 3/4 5 6/7 8 0', 'blank-last'],
      ['0 1/2 3/4 5', 'blank-first'],
      ['1 2 3/8 0 4/7 6 5', 'spiral'],
      ['1 2/0 3', 'spiral'],
      ['1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7', 'spiral'],
      ['1 2 3 4/10 11 0 5/9 8 7 6', 'spiral'],
      ['1 2/0 3/7 4/6 5', 'spiral'],
      ['8 7 6/5 0 4/3 2 1', '8 7 6/5 0 4/3 2 1'],
    ] as const) {
      const board = parsePosition(position);
      assert.deepEqual([goalOf(board), formatPosition(goalBoard(board, goal))], [goal, position]);
    }
  });

  it('fixes the size when it is a position', () => {
    assert.throws(() => goalBoard({ width: 2, height: 3 }, '3 2 1/0 4 5'), /3x2, but .* 2x3/);
  });

  it('decides which pairs are inversions', () => {
    const textbook = parsePosition('2 8 3/1 6 4/7 0 5');
    assert.deepEqual(
      [countInversions(textbook, 'spiral'), isSolvable(textbook, 'spiral')],
      [6, true],
    );
    assert.equal(isSolvable(textbook, 'blank-last'), false);
  });
});
