import assert from 'node:assert/strict';
import fc from 'fast-check';
import { goalBoard } from '../../../src/engine/goal';
import { movableTiles, moveTile } from '../../../src/engine/moves';
import { isSolvable } from '../../../src/engine/solvability';
import { parsePosition } from '../../../src/notation/position';
import { UNSOLVABLE } from '../../examples';
import { GOALS } from '../goals';

/** Every position that moves can reach, found without the engine. One digit a cell. */
function reachable(goal: string, width: number) {
  const seen = new Set([goal]);
  for (const position of seen) {
    const blank = position.indexOf('0');
    const sideways = [blank % width > 0 && blank - 1, blank % width < width - 1 && blank + 1];
    for (const cell of [blank - width, blank + width, ...sideways]) {
      const tile = cell !== false && position[cell];
      if (tile) seen.add(position.replace('0', '_').replace(tile, '0').replace('_', tile));
    }
  }
  return seen;
}

function forEachOrder(rest: number[], visit: (order: number[]) => void, head: number[] = []) {
  if (rest.length === 0) visit(head);
  rest.forEach((tile, index) => forEachOrder(rest.toSpliced(index, 1), visit, [...head, tile]));
}

describe('solvability', () => {
  for (const [width, height] of [
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [3, 3],
  ]) {
    it(`equals reachability on every ${width}×${height} position, for both goals`, () => {
      const size = { width, height };
      const reached = GOALS.map((goal) => reachable(goalBoard(size, goal).tiles.join(''), width));
      let positions = 0;
      forEachOrder([...goalBoard(size, 'blank-first').tiles], (tiles) => {
        const key = tiles.join('');
        positions++;
        GOALS.forEach((goal, index) => {
          if (isSolvable({ width, height, tiles }, goal) !== reached[index].has(key)) {
            assert.fail(`${key}, ${goal}`);
          }
        });
      });
      assert.equal(positions, 2 * reached[0].size);
    });
  }

  it('holds after any moves from the goal, and not after two tiles are swapped', () => {
    const side = fc.integer({ min: 2, max: 20 });
    const walk = fc.array(fc.nat(), { minLength: 1, maxLength: 300, size: 'max' });
    const property = fc.property(
      side,
      side,
      fc.constantFrom(...GOALS),
      walk,
      (width, height, goal, choices) => {
        const board = choices.reduce(
          (from, choice) => {
            const tiles = movableTiles(from);
            return moveTile(from, tiles[choice % tiles.length]);
          },
          goalBoard({ width, height }, goal),
        );
        const other = 2 + (choices[0] % (width * height - 2));
        const swapped = board.tiles.map((tile) => (tile === 1 ? other : tile === other ? 1 : tile));
        return isSolvable(board, goal) && !isSolvable({ ...board, tiles: swapped }, goal);
      },
    );
    fc.assert(property, { seed: 15 });
  });

  it('counts the blank’s row on an even width', () => {
    assert.equal(
      isSolvable(parsePosition('1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12'), 'blank-last'),
      true,
    );
    assert.equal(isSolvable(parsePosition(UNSOLVABLE), 'blank-last'), false);
  });
});
