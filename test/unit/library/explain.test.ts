import assert from 'node:assert/strict';
import { moveTiles } from '../../../src/engine/moves';
import { factsOf, parityTiles, whyUnsolvable } from '../../../src/library/explain';
import { parsePosition } from '../../../src/notation/position';

const ODD = parsePosition('1 3 4/8 0 2/7 6 5');
const SWAPPED = parsePosition('1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0');

describe('explain', () => {
  it('shows the working for an odd width', () => {
    assert.deepEqual(factsOf(ODD, 'blank-last'), [
      { name: 'Inversions', value: '9' },
      { name: "Blank's row", value: '2 from the top, 2 from the bottom' },
      {
        name: 'Rule',
        value: 'The width is odd, so the number of inversions must be even: 9 is odd.',
      },
      { name: 'Goals it can reach', value: 'spiral' },
      { name: 'Misplaced tiles', value: '6' },
      { name: 'Manhattan distance', value: '12' },
    ]);
  });

  it("counts the blank's rows for an even width, towards the goal that is asked for", () => {
    const board = parsePosition('1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12');
    const [inversions, row, rule, goals] = factsOf(board, 'blank-last').map((fact) => fact.value);
    assert.deepEqual(
      [inversions, row, goals],
      ['3', '3 from the top, 2 from the bottom', 'blank-last and spiral'],
    );
    assert.match(rule, /below the blank must be even: 3 \+ 1 = 4 is even/);
    assert.match(factsOf(board, 'blank-first')[2].value, /above the blank .* 3 \+ 2 = 5 is odd/);
  });
});

describe('whyUnsolvable', () => {
  it('gives the inversions and the rule', () => {
    const reason = whyUnsolvable(ODD, 'blank-last');
    assert.match(reason, /9 inversions and cannot reach the blank-last goal\. The width is odd/);
    assert.doesNotMatch(reason, /blank-first/);
    assert.match(reason, /can reach the spiral goal/);
  });

  it('names the other goal when that can be reached', () => {
    assert.match(whyUnsolvable(SWAPPED, 'blank-last'), /1 inversion .* can reach the blank-first/);
  });
});

describe('parityTiles', () => {
  it("are 14 and 15 on Sam Loyd's board, also after some moves", () => {
    assert.deepEqual(parityTiles(SWAPPED, 'blank-last'), [14, 15]);
    assert.deepEqual(parityTiles(moveTiles(SWAPPED, [12, 11, 7, 6]), 'blank-last'), [14, 15]);
  });

  it('are none when the goal can be reached', () => {
    assert.deepEqual(parityTiles(SWAPPED, 'blank-first'), []);
  });
});
