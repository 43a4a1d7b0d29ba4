import assert from 'node:assert/strict';
import { createBoard, range } from '../../../src/engine/board';
import { deal } from '../../../src/engine/deal';
import { isGameSolved } from '../../../src/engine/goal';
import { randomBelow, seededRandom } from '../../../src/engine/random';
import { isSolvable } from '../../../src/engine/solvability';
import { formatPosition } from '../../../src/notation/position';
import { GOALS } from '../goals';

/** Fails if the counts stray from equal by more than chance allows: four standard deviations of χ². */
function assertUniform(samples: string[], outcomes: number) {
  const counts = new Map<string, number>();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  const expected = samples.length / outcomes;
  const chiSquared = [...counts.values()].reduce(
    (sum, count) => sum + (count - expected) ** 2 / expected,
    0,
  );
  assert.equal(counts.size, outcomes);
  assert.ok(
    Math.abs(chiSquared - (outcomes - 1)) < 4 * Math.sqrt(2 * (outcomes - 1)),
    `χ² is ${chiSquared}`,
  );
}

describe('dealing', () => {
  it('deals the same board for a seed in every release', () => {
    for (const [seed, width, height, goal, position] of [
      ['fifteen', 4, 4, 'blank-last', '15 10 4 8/0 13 1 6/9 12 7 14/5 11 2 3'],
      ['', 3, 3, 'blank-last', '6 4 7/0 5 3/2 1 8'],
      ['ü 🎲', 5, 2, 'blank-first', '5 8 4 3 0/9 6 1 7 2'],
      ['42', 4, 4, 'blank-first', '2 8 11 3/12 13 5 6/15 4 10 7/9 14 1 0'],
    ] as const) {
      assert.equal(formatPosition(deal({ width, height }, goal, seededRandom(seed))), position);
    }
  });

  for (const goal of GOALS) {
    it(`is uniform over the 359 unsolved 3×2 positions that reach ${goal}, from similar seeds`, () => {
      const boards = range(36_000).map((seed) =>
        deal({ width: 3, height: 2 }, goal, seededRandom(String(seed))),
      );
      assert.ok(boards.every((board) => isSolvable(board, goal) && !isGameSolved(board, goal)));
      assertUniform(boards.map(formatPosition), 359);
    });
  }

  it('puts every tile of a 4×4 in every cell equally often', () => {
    const random = seededRandom('cells');
    const placings = range(32_000).map(
      (i) => `${i % 16} ${deal({ width: 4, height: 4 }, 'blank-last', random).tiles[i % 16]}`,
    );
    assertUniform(placings, 256);
  });

  it('deals a valid, solvable board of every size', () => {
    const random = seededRandom('sizes');
    for (const index of range(19 * 19)) {
      const size = { width: 2 + (index % 19), height: 2 + Math.floor(index / 19) };
      const goal = GOALS[index % 2];
      assert.ok(isSolvable(createBoard(size, deal(size, goal, random).tiles), goal));
    }
  });

  it('throws away draws that would favour small numbers', () => {
    const draws = [2 ** 32 - 1, 7];
    assert.equal(
      randomBelow(() => draws.shift()!, 3),
      1,
    );
  });
});
