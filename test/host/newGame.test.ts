import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { inspect } from 'node:util';
import * as vscode from 'vscode';
import { EXTENSION_ID } from '../support/extensionId';
import { assertRefused, assertState, fifteen, play, positionOf, setSetting } from './commands';
import { ONE_MOVE_LEFT, UNSOLVABLE, WORKED_EXAMPLE } from '../examples';

const GRID = [
  [1, 3],
  [0, 2],
];

const REFUSALS: [argument: unknown, cause: RegExp][] = [
  [{ size: '1x9' }, /2 to 20/],
  [{ size: '21x21' }, /2 to 20/],
  [{ size: 'large' }, /large/],
  [{ size: 4 }, /size/i],
  [{ size: null }, /size/i],
  [{ seed: 7 }, /seed/i],
  [{ seed: null }, /seed/i],
  [{ position: null }, /position/i],
  [{ grid: null }, /grid/i],
  [{ goal: null }, /goal/i],
  [{ goal: 'blank-middle' }, /goal/i],
  [{ goal: ONE_MOVE_LEFT, size: '4x4' }, /goal is 3x3/],
  [{ depth: 5, position: ONE_MOVE_LEFT }, /depth and position/],
  [{ depth: '5' }, /number/],
  [{ depth: 61, size: '4x4' }, /up to 60/],
  [{ colour: 'red' }, /colour/],
  [{ grid: [[1, 2], [0]] }, /ragged/],
  [
    {
      grid: [
        [1, 2],
        [0, 1.5],
      ],
    },
    /1\.5/,
  ],
  [
    {
      grid: [
        [1, 2],
        [0, '3'],
      ],
    },
    /"3"/,
  ],
  [{ position: '1 2 3/4 5 6/7 7 0' }, /7 appears twice, 8 is missing/],
  [{ seed: 'a', position: ONE_MOVE_LEFT }, /seed.*position/i],
  [{ seed: 'a', grid: GRID }, /seed.*grid/i],
  [{ position: ONE_MOVE_LEFT, grid: GRID }, /position.*grid/i],
  [{ size: '4x4', position: ONE_MOVE_LEFT }, /4[x×]4.*3[x×]3|3[x×]3.*4[x×]4/],
  [{ size: '3x3', grid: GRID }, /3[x×]3.*2[x×]2|2[x×]2.*3[x×]3/],
  ['3x3', /object|options/i],
];

function dealInTerminal(...args: string[]): string {
  const cwd = vscode.extensions.getExtension(EXTENSION_ID)?.extensionPath;
  return execFileSync('node', ['dist/cli.js', 'deal', ...args], { cwd, encoding: 'utf8' }).trim();
}

describe('New Game', () => {
  afterEach(() => setSetting('size', undefined));

  it('deals a solvable 4×4 at once, and resolves to its state', async () => {
    const state = await fifteen('newGame');
    assert.deepEqual(
      { ...state, tiles: [...state.tiles].sort((a, b) => a - b) },
      {
        width: 4,
        height: 4,
        tiles: [...Array(16).keys()],
        goal: 'blank-last',
        moves: 0,
        solved: false,
        solvable: true,
        paused: false,
        elapsedMs: 0,
      },
    );
    assert.deepEqual(await fifteen('getState'), state);
    assert.notDeepEqual((await fifteen('newGame')).tiles, state.tiles);
  });

  for (const [width, height] of [
    [2, 2],
    [5, 3],
    [2, 20],
    [20, 20],
  ]) {
    it(`deals ${width}x${height}`, async () => {
      const state = await fifteen('newGame', { size: `${width}x${height}` });
      assertState(state, { width, height, solvable: true, solved: false });
      assert.equal(new Set(state.tiles).size, width * height);
    });
  }

  it('deals the size in the settings, or 4×4 when that is invalid', async () => {
    await setSetting('size', '3x5');
    assertState(await fifteen('newGame'), { width: 3, height: 5 });
    await setSetting('size', '99x1');
    assertState(await fifteen('newGame'), { width: 4, height: 4 });
  });

  it('deals by seed what the terminal deals, 4×4 whatever the settings', async () => {
    await setSetting('size', '3x3');
    const deal = async (options: object) => positionOf(await fifteen('newGame', options));
    assert.equal(await deal({ seed: 'a' }), dealInTerminal('--seed', 'a', '--size', '4x4'));
    assert.notEqual(await deal({ seed: 'b' }), await deal({ seed: 'a' }));
    assert.equal(
      await deal({ seed: 'b', size: '6x3', goal: 'blank-first' }),
      dealInTerminal('--seed', 'b', '--size', '6x3', '--goal', 'blank-first'),
    );
  });

  it('reads a position as rows, and a grid as columns', async () => {
    assertState(await fifteen('newGame', { position: '1 2 3/4 0 5', size: '3x2' }), {
      width: 3,
      height: 2,
      tiles: [1, 2, 3, 4, 0, 5],
    });
    assertState(
      await fifteen('newGame', {
        grid: [
          [1, 4],
          [2, 0],
          [3, 5],
        ],
      }),
      { position: '1 2 3/4 0 5' },
    );
  });

  it('tells solvable from unsolvable, and lets both be played', async () => {
    assertState(await play('1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12'), { solvable: true });
    assertState(await play(UNSOLVABLE, [14]), { solvable: false, moves: 1 });
  });

  it("deals at a depth as the terminal does, in the goal's size", async () => {
    const goal = '8 7 6/5 0 4/3 2 1';
    const state = await fifteen('newGame', { goal, depth: 9, seed: 'b' });
    assertState(state, {
      goal,
      position: dealInTerminal('--goal', goal, '--depth', '9', '--seed', 'b'),
    });
    assert.equal((await fifteen<{ remaining: number }>('hint')).remaining, 9);
  });

  it('plays towards the goal that it is given, and never infers one', async () => {
    const position = '1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15';
    assertState(await play(position, [1]), { goal: 'blank-last', solvable: false, solved: false });
    await fifteen('newGame', { position, goal: 'blank-first' });
    assertState(await fifteen('moveTile', 1), {
      goal: 'blank-first',
      solvable: true,
      solved: true,
    });
  });

  it('keeps the game apart from the arrays that go in and out', async () => {
    const grid = structuredClone(GRID);
    const state = await fifteen('newGame', { grid });
    grid[0].reverse();
    state.tiles.reverse();
    assertState(await fifteen('getState'), { position: '1 0/3 2' });
  });

  for (const [argument, cause] of REFUSALS) {
    it(`refuses ${inspect(argument, { breakLength: Infinity })}`, async () => {
      await play(WORKED_EXAMPLE, [6]);
      await assertRefused('newGame', argument, cause);
    });
  }
});
