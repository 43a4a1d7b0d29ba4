import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { assertRefused, assertState, fifteen, moveTiles, play, setSetting } from './commands';
import { ONE_MOVE_LEFT, PRACTICE, PRACTICE_SOLUTION, SOLVED, WORKED_EXAMPLE } from '../examples';

const REFUSALS: [argument: unknown, cause: RegExp][] = [
  [0, /0 is not a tile|blank/],
  [16, /16 is not a tile/],
  [-6, /-6 is not a tile/],
  [1.5, /1\.5/],
  [NaN, /NaN/],
  ['7', /"7"/],
  [3, /not beside the blank/],
  [{ x: null, y: null }, /null/],
  [{ x: 1 }, /\by\b/],
  [{ x: '1', y: 2 }, /"1"/],
  [{ x: 0.5, y: 2 }, /0\.5/],
  [{ x: 0, y: 2 }, /blank/],
  [{ x: 4, y: 1 }, /off the board/],
  [{ x: 3, y: 1 }, /not beside the blank/], // It comes just before the blank in reading order.
];

describe('Move Tile', () => {
  afterEach(() => setSetting('slideRows', undefined));

  it('plays the worked example by tile number', async () => {
    await play(WORKED_EXAMPLE);
    await assertRefused('moveTile', 20, /20 is not a tile/);
    await assertRefused('moveTile', 10, /not beside the blank/);
    const steps: [number, string][] = [
      [6, '3 2 4 14/1 15 5 11/6 0 13 10/7 12 9 8'],
      [15, '3 2 4 14/1 0 5 11/6 15 13 10/7 12 9 8'],
      [5, '3 2 4 14/1 5 0 11/6 15 13 10/7 12 9 8'],
    ];
    for (const [tile, position] of steps) {
      assertState(await fifteen('moveTile', tile), { position });
    }
    assertState(await moveTiles([4, 2, 3, 1, 5, 3, 2, 4, 3, 15]), {
      position: '1 2 4 14/5 15 3 11/6 0 13 10/7 12 9 8',
      moves: 13,
    });
  });

  it('plays the worked example by coordinates', async () => {
    const grid = [0, 4, 8, 12].map((top) => [top, top + 1, top + 2, top + 3]);
    assertState(await fifteen('newGame', { grid }), {
      position: '0 4 8 12/1 5 9 13/2 6 10 14/3 7 11 15',
      solvable: false,
    });
    await assertRefused('moveTile', { x: 5, y: 23 }, /off the board/);
    await assertRefused('moveTile', { x: 0, y: -17 }, /off the board/);
    await assertRefused('moveTile', { x: 1, y: 1 }, /not beside the blank/);
    const steps: [object, string][] = [
      [{ x: 1, y: 0 }, '4 0 8 12/1 5 9 13/2 6 10 14/3 7 11 15'],
      [{ x: 1, y: 1 }, '4 5 8 12/1 0 9 13/2 6 10 14/3 7 11 15'],
      [{ x: 2, y: 1 }, '4 5 8 12/1 9 0 13/2 6 10 14/3 7 11 15'],
    ];
    for (const [cell, position] of steps) {
      assertState(await fifteen('moveTile', cell), { position });
    }
  });

  it('wins the practice board with its 47th move', async () => {
    assertState(await play(PRACTICE, PRACTICE_SOLUTION.slice(0, -1)), { solved: false });
    assertState(await fifteen('moveTile', 15), {
      position: SOLVED,
      moves: 47,
      solved: true,
      paused: false,
    });
  });

  it('takes moves in order when the caller does not wait between them', async () => {
    await play(PRACTICE);
    const states = await Promise.all(PRACTICE_SOLUTION.map((tile) => fifteen('moveTile', tile)));
    assert.deepEqual(
      states.map(({ moves }) => moves),
      PRACTICE_SOLUTION.map((_, index) => index + 1),
    );
    assertState(await fifteen('getState'), { solved: true });
  });

  it('slides no row, whatever the settings', async () => {
    await setSetting('slideRows', true);
    await play(WORKED_EXAMPLE);
    await assertRefused('moveTile', 10, /not beside the blank/);
  });

  it('refuses a move after the win', async () => {
    await play(ONE_MOVE_LEFT, [8]);
    await assertRefused('moveTile', 8, /won|solved/i);
  });

  for (const [argument, cause] of REFUSALS) {
    it(`refuses ${inspect(argument)}`, async () => {
      await play(WORKED_EXAMPLE);
      await assertRefused('moveTile', argument, cause);
    });
  }
});
