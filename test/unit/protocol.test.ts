import assert from 'node:assert/strict';
import { isPanelMessage } from '../../src/protocol';

describe('a message from the panel', () => {
  it('is taken only when it is well formed', () => {
    const good = {
      type: 'input',
      gameId: 'a',
      sequence: 1,
      input: { kind: 'tile', tile: 3, wholeRow: false },
    };
    assert.equal(isPanelMessage(good), true);
    const bad = [
      null,
      'ready',
      { ...good, sequence: -1 },
      { ...good, input: { ...good.input, tile: '3' } },
      { ...good, input: { kind: 'push', direction: 'X' } },
      { type: 'action', action: 'moveTile' },
      { type: 'deleteRecord', gameId: '../games' },
    ];
    assert.deepEqual(bad.filter(isPanelMessage), []);
  });
});
