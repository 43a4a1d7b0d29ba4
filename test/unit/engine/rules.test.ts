import assert from 'node:assert/strict';
import { boardFromColumns, createBoard } from '../../../src/engine/board';
import { quote } from '../../../src/engine/errors';
import { isGameSolved } from '../../../src/engine/goal';
import { canTileBeMoved, movableTiles, moveTile, moveTiles } from '../../../src/engine/moves';
import { FifteenPuzzle, IllegalArgumentError } from '../../../src/index';
import { formatPosition, parsePosition } from '../../../src/notation/position';
import { BY_CELL, BY_NUMBER, PRACTICE, PRACTICE_SOLUTION } from '../../examples';

describe('the rules', () => {
  it('plays the example by tile number', () => {
    let board = parsePosition(BY_NUMBER.start);
    assert.throws(() => moveTile(board, 20), /20 is not a tile/);
    assert.throws(
      () => moveTile(board, 10),
      /Tile 10 is not beside the blank: only 1, 6 or 7 can move/,
    );
    for (const step of BY_NUMBER.steps) {
      board = moveTiles(board, step.tiles);
      assert.equal(formatPosition(board), step.board);
    }
  });

  it('solves the practice board with its last move, and no earlier', () => {
    const after = (moves: number) =>
      moveTiles(parsePosition(PRACTICE), PRACTICE_SOLUTION.slice(0, moves));
    assert.deepEqual(
      [46, 47].map((moves) => isGameSolved(after(moves), 'blank-last')),
      [false, true],
    );
    assert.equal(isGameSolved(after(47), 'blank-first'), false);
  });

  it('does not wrap round an edge', () => {
    assert.deepEqual(movableTiles(parsePosition('1 2 3/0 4 5/6 7 8')), [1, 4, 6]);
    assert.equal(canTileBeMoved(parsePosition('1 2 0/3 4 5'), 3), false);
    assert.equal(canTileBeMoved(parsePosition('1 2 0/3 4 5'), 0), false);
  });

  it('names what is wrong with a board', () => {
    const faultOf = (tiles: unknown[]) => () => createBoard({ width: 2, height: 2 }, tiles);
    assert.throws(faultOf([0, 1, 1, 3]), /1 appears twice, 2 is missing/);
    assert.throws(faultOf([4, 1, 2, 3]), /4 is outside 0 to 3, the blank \(0\) is missing/);
    assert.throws(faultOf([0, 1, 2]), /4 cells, not 3/);
    assert.throws(() => boardFromColumns([[0, 1]]), /2 to 20 cells a side, not 1x2/);
  });

  it('quotes text short and harmless', () => {
    assert.equal(quote('\x1b[2J[a](command:b) $(x)'), '"\ufffd[2J[a] (command:b) $ (x)"');
    assert.equal(quote('9'.repeat(1000)).length, 43);
  });
});

describe('FifteenPuzzle', () => {
  it('plays the example by coordinates, and displays each board', () => {
    const shown: string[] = [];
    const puzzle = new FifteenPuzzle(BY_CELL.grid, (grid) =>
      shown.push(formatPosition(boardFromColumns(grid))),
    );
    for (const { x, y } of [
      ...BY_CELL.refused,
      { x: 0, y: 0 },
      { x: 0.5, y: 1 },
      { x: 4, y: -1 },
    ]) {
      assert.throws(() => puzzle.moveTile(x, y), IllegalArgumentError);
    }
    assert.deepEqual(puzzle.getGrid(), BY_CELL.grid);
    for (const { x, y } of BY_CELL.steps) puzzle.moveTile(x, y);
    assert.deepEqual(shown, [BY_CELL.start, ...BY_CELL.steps.map((step) => step.board)]);
  });

  it('keeps its own copy, and has two public methods', () => {
    const grid = structuredClone(BY_CELL.grid);
    const puzzle = new FifteenPuzzle(grid, (shown) => shown[1].reverse());
    grid[0].reverse();
    puzzle.getGrid()[2].reverse();
    assert.deepEqual(puzzle.getGrid(), BY_CELL.grid);
    assert.deepEqual(Object.getOwnPropertyNames(FifteenPuzzle.prototype), [
      'constructor',
      'moveTile',
      'getGrid',
    ]);
  });

  it('refuses any grid but 4×4 with 0 to 15 once each', () => {
    const ending = (column: unknown) => [...BY_CELL.grid.slice(0, 3), column];
    for (const [grid, cause] of [
      [null, /not null/],
      [
        [
          [0, 1],
          [2, 3],
        ],
        /must be 4x4, not 2x2/,
      ],
      [ending(null), /Column 3 .* null/],
      [ending([12, 13, 14]), /ragged/],
      [ending([12, 13, 14, 1.5]), /1.5 is not a tile/],
      [ending([12, 13, 14, '15']), /"15" is not a tile/],
      [ending([12, 13, 14, 14]), /14 appears twice, 15 is missing/],
    ] as const) {
      assert.throws(() => new FifteenPuzzle(grid as never), {
        name: 'IllegalArgumentError',
        message: cause,
      });
    }
  });
});
