import assert from 'node:assert/strict';
import { costliestSplit, lineOf, timedSplits, worstStretch } from '../../../src/game/analysis';
import { parsePosition } from '../../../src/notation/position';
import { gameAt, play } from '../games';

describe('the analysis of a game', () => {
  const DITHERING = [3, 6, 6, 6, 6, 6, 6, 6, 5, 4, 7, 8];

  /** A line on 3×3 whose moves are a second apart, but for a long think before one of them. */
  function splitsOf(tiles: number[], thinkBefore = Infinity) {
    const times = tiles.map((_, move) => 1000 * move + (move >= thinkBefore ? 60_000 : 0));
    return timedSplits({
      start: parsePosition('1 2 0/5 6 3/4 7 8'),
      goal: 'blank-last',
      tiles,
      times,
    });
  }

  it('gives each stage its own time and moves, beside the method’s', () => {
    assert.deepEqual(
      splitsOf(DITHERING).map((s) => [s.stage, s.timeMs, s.to - s.from, s.methodMoves]),
      [
        ['Row 1', 0, 1, 1],
        ['Last two rows', 10_000, 10, 9],
        ['Last three tiles', 1000, 1, 1],
      ],
    );
  });

  it('finds the stage that cost most in moves, or else in time', () => {
    assert.equal(costliestSplit(splitsOf(DITHERING, 11))?.stage, 'Last two rows');
    assert.equal(costliestSplit(splitsOf([3, 6, 5, 4, 7, 8], 5))?.stage, 'Last three tiles');
    assert.equal(costliestSplit([]), undefined);
  });

  it('marks the stretch that lost most, not the highest climb', () => {
    const backAndForth = Array.from({ length: 21 }, (_, move) => 6 + (move % 2));
    const distances = [...backAndForth, 5, 4, 3, 4, 5, 4, 3, 2, 1, 0];
    assert.deepEqual(worstStretch(distances), { from: 0, to: 19, lost: 20 });
  });

  it('ends a stretch with its last move away', () => {
    const distances = [5, 6, 5, 4, 3, 4, 5, 4, 5, 6, 5, 4, 3, 2, 1, 0];
    assert.deepEqual(worstStretch(distances), { from: 4, to: 9, lost: 8 });
    assert.equal(worstStretch([2, 1, 0]), undefined);
  });

  it('knows that undo took moves out of the line', () => {
    const game = play(gameAt('1 2 3/0 4 5/7 8 6'), 5);
    assert.deepEqual([lineOf(game).tiles, lineOf(game).usedUndo], [[4, 5], false]);
    game.play({ kind: 'undo' });
    assert.deepEqual([lineOf(game).tiles, lineOf(game).usedUndo], [[], true]);
  });
});
