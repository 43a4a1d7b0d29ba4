import assert from 'node:assert/strict';
import { describeTileFaults, range } from '../../../src/engine/board';
import { whyTileCannotMove } from '../../../src/engine/moves';
import { counted, listed } from '../../../src/engine/words';
import { parsePosition } from '../../../src/notation/position';

describe('the words of a message', () => {
  it('count and list, and cut a long list short', () => {
    assert.deepEqual([counted(1, 'move'), counted(1250, 'move')], ['1 move', '1,250 moves']);
    assert.deepEqual(
      [1, 2, 6, 7].map((length) => listed(range(length), 'or')),
      ['0', '0 or 1', '0, 1, 2, 3, 4 or 5', '0, 1, 2, 3, 4 or 2 more'],
    );
  });

  it('say truly how often a tile appears', () => {
    assert.match(describeTileFaults([1, 1, 2, 2], 4)!, /^1 and 2 appear twice/);
    assert.match(describeTileFaults([1, 1, 1, 0], 4)!, /^1 appears more than twice/);
    assert.match(describeTileFaults([1, 1, 1, 2, 2, 0], 6)!, /^1 and 2 appear more than once/);
  });

  it('tell a tile that is stuck from a number that is no tile', () => {
    const board = parsePosition('1 5 3/2 4 0');
    for (const tile of [1, 5]) assert.match(whyTileCannotMove(board, tile), /not beside the blank/);
    for (const tile of [0, 6]) assert.match(whyTileCannotMove(board, tile), /is not a tile/);
  });
});
