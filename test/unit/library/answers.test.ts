import assert from 'node:assert/strict';
import { check, deal, explain } from '../../../src';
import { nearerGoal, readProblems, problemOf } from '../../../src/library/read';
import { describeVerdict, headlineOf, withBounds } from '../../../src/library/verdict';
import { parsePosition } from '../../../src/notation/position';
import { judged } from './judging';
import { STEPS } from './steps';

const START = '4 1 3/0 2 6/7 5 8';
const GOAL = STEPS[4];
const EDX = '1,2,5,3,4,0,6,7,8';
const verdictOn = (text: string, columns?: boolean) =>
  judged(parsePosition(START), 'blank-last', text, { columns });
const grids = (...positions: string[]) => positions.join('//').replaceAll('/', '\n');
const byColumns = (position: string) =>
  [0, 3, 6, 1, 4, 7, 2, 5, 8].map((at) => position.split(/\W/)[at]).join(' ');

describe('a right answer', () => {
  for (const text of [
    '4 1 2 5 8\nNo shorter solution exists.',
    'URDDR\nThere is no other solution, and 4 moves are impossible.',
    'It cannot be solved in fewer moves:\nURDDR',
    'Solution: 4 1 2 5 8. No shorter solution exists.',
    'up, right, down, down, right (optimal)',
    'URDDR, 5 moves',
    'URDDR\n0.002',
    '4 1 2 5 8\n5',
    '4 1 2 5 8\n1250',
    '4 1 2\n5 8',
    '5 4 1 2 5 8',
    '5 moves\n4 1 2 5 8',
    'Case #1: 5 U R D D R',
    'Case 12: URDDR',
    '#7\n5\nURDDR',
    '> Solution:\n> U R D D R',
    '* Up\n* Right\n* Down\n* Down\n* Right',
    'U<br>R<br>D<br>D<br>R',
    '2024-03-12 10:11:12 INFO solution: U R D D R',
    'Step 1: Up\nh = 4\nStep 2: Right\nh = 3\nStep 3: Down\nStep 4: Down\nStep 5: Right',
    '4\n1\n2\n5\n8\nNodes:\n3',
    '5 7\nU R D D R',
    'Uniform cost search: 4 1 2 5 8',
    'After 1 move: up\nAfter 2 moves: right\nAfter 3 moves: down\nAfter 4 moves: down\nAfter 5 moves: right',
    'Solution #1: URDDR',
    '[1] 4 1 2 5 8',
    'id,moves\n1,URDDR',
    '"4 1 2 5 8",5',
    '5\n18\nU R D D R\n6 7 6 7 6 5',
    'Name: Ann Lee\n**Answer:** `URDDR`',
    'Start -> moveUp -> moveRight -> moveDown -> moveDown -> moveRight -> Goal',
    "[None, 'U', 'R', 'D', 'D', 'R']",
    "['Start', 'Up', 'Right', 'Down', 'Down', 'Right']",
    'Up (h=4)\nRight (h=3)\nDown (h=2)\nDown (h=1)\nRight (h=0)',
    'Step 1\n4\nStep 2\n1\nStep 3\n2\nStep 4\n5\nStep 5\n8',
    'assert solve([4, 1, 3, 0, 2, 6, 7, 5, 8]) == [4, 1, 2, 5, 8]',
    'self.assertEqual(solver.path(), "URDDR")',
    "expect(solve(board, 2)).toEqual(['up', 'right', 'down', 'down', 'right']);",
    `Start:\n${grids(START)}\nGoal:\n${grids(GOAL)}\n\nPath:\n${grids(START, ...STEPS)}\n\nFinal state:\n${grids(GOAL)}`,
    `Start:\n${grids(START)}\nGoal:\n${grids(GOAL)}\nU R D D R\nReached:\n${grids(GOAL)}`,
    [START, ...STEPS].map(byColumns).join('\n'),
  ]) {
    it(`is right: ${JSON.stringify(text).slice(0, 60)}`, () => {
      const { solves, length } = verdictOn(text).check;
      assert.deepEqual({ solves, length }, { solves: true, length: 5 });
    });
  }

  it('may be boards by columns without the start, when columns are asked for', () => {
    assert.equal(verdictOn(STEPS.map(byColumns).join('\n'), true).check.solves, true);
  });

  const refusals: [string, RegExp][] = [
    ['2 4 6\n4 1 2 5 8', /from line 1 on may be one path, or a path and something else/],
    ['4 1 2 5 8\n4 1 2 5 8', /from line 1 on may be one path/],
    ["directions = ['U', 'D', 'L', 'R']\nURDDR", /Lines 1 and 2 disagree/],
    ['I moved 4 1 2 5 8 in turn\n3', /"I" on line 1/],
    [grids(...STEPS.toReversed(), START), /from the goal back to the start/],
    [grids(...STEPS.toReversed()), /line 5 is not one move from the start/],
    [
      grids(START, '4 1 3/2 0 6/7 5 8', '4 1 3/7 2 6/0 5 8', START, ...STEPS),
      /line 9 goes back to an earlier one, as a search does/,
    ],
    ['4 1 2, and tehn 5 8', /"tehn" on line 1/],
    ['Nodes: 41 120', /no answer. "Nodes: 41 120" on line 1/],
    ['Number of moves: 4\nURDDR', /Lines 1 and 2 disagree: one has 5 moves, and the other 4/],
    ['Solved in 7 steps\n4 1 2 5 8', /Lines 1 and 2 disagree/],
    ['#1 4 U R D D R', /Line 1 mixes numbers with 5 directions/],
    ['URDDR\nNo solution', /only one says that there is no solution/],
    ['Up\nRight\nNow shift it down\nDown\nRight', /Line 3 may or may not be a move/],
    ['Up\nRight\nabajo\nDown\nRight', /Line 3 may or may not be a move/],
    ['Moves: 5\n(2,1) (1,1) (1,2) (2,2) (3,2)', /Line 2 may or may not be a move/],
    ['Moves: 50\n4 1 2 5 8', /one has 5 moves, and the other 50/],
    ['Timed out after 60 s\n-1', /no answer, only "Timed out after 60 s"/],
    ['Steps: 5\nKilled', /no answer, only "Killed"/],
    ['Not solved after 5 moves', /no answer, only/],
    [
      'Traceback (most recent call last):\n    return path[-1]\nKeyError: 5',
      /no answer, only "Traceback/,
    ],
    ['Solution: haut droite bas gauche\nLength: 5', /Line 1 may or may not be a move/],
    ['NESSW\nLength: 5', /Line 1 may or may not be a move/],
    ['Moves tried: URDDL\nLength: 5', /Line 1 may or may not be a move/],
    ['Got "URDDL", expected "URDDR"', /line 1/],
    ['4 1 2\nthen finally 5 8', /Line 2 may or may not be a move/],
    ['Moves: 5\nPath: N E S S E', /Line 2 may or may not be a move/],
    ['Moves: 5\nhaut\ndroite\nbas\nbas\ndroite', /Line 5 may or may not be a move/],
    [`Expanding\n${STEPS.slice(0, 4).join('\n')}`, /By line 1, the boards are a part of a search/],
    [STEPS.with(2, '...').join('\n'), /By line 3, the boards are a part/],
    ['banana', /"banana"/],
    ['URDDR; URDDR', /may be one path/],
    ['Greedy is impossible on Mondays', /may or may not be about the board/],
  ];
  for (const [text, cause] of refusals) {
    it(`is refused, and not called wrong: ${cause}`, () =>
      assert.throws(() => verdictOn(text), cause));
  }
});

describe('a notation that is asked for', () => {
  it('settles what disagrees, since the rest is left out', async () => {
    const text = `Length: 7\n${STEPS.join('\n')}\nMoves: L L L L\nTiles: 4 1 2 5 8\nNo solution`;
    await assert.rejects(check(START, text), /disagree/);
    const notations = [
      'boards',
      'tile-numbers',
      'blank-directions',
      'length',
      'unsolvable',
    ] as const;
    const checks = await Promise.all(notations.map((notation) => check(START, text, { notation })));
    assert.deepEqual(
      checks.map(({ right }) => right),
      [true, true, false, false, false],
    );
    assert.equal((await check(START, `${text}\nURXDR`, { notation: 'boards' })).right, true);
  });
});

describe('a wrong answer', () => {
  it('is judged by its moves, whatever it remarks', () => {
    assert.equal(
      verdictOn('Solution: 4 1 8\nNo shorter solution exists.').check.firstIllegalMove,
      3,
    );
    assert.equal(
      verdictOn('=====\nMy solver, version 2\n4 1\n2 8\nNodes: 41').check.firstIllegalMove,
      4,
    );
  });

  it('names the goal that it reaches instead', async () => {
    assert.deepEqual(await check(EDX, "['Up', 'Left', 'Left']"), {
      right: false,
      solves: false,
      notation: 'blank-directions',
      length: 3,
      reaches: 'blank-first',
    });
    assert.equal((await check('2 8 3/1 6 4/7 0 5', '6 8 2 1 8')).reaches, 'spiral');
    assert.equal((await check(EDX, 'U L L U')).reaches, undefined);
  });
});

describe('a length alone', () => {
  const claim = (length: number, atLeast: number, atMost: number) =>
    withBounds(verdictOn(String(length)), { atLeast, atMost });

  it('is a claim, unless it may be a tile that wins', async () => {
    for (const text of ['5', 'Moves: 5', '5 moves', 'Minimum number of moves = 5']) {
      assert.deepEqual(await check(START, text), {
        right: true,
        solves: false,
        notation: 'length',
        length: 5,
        shortest: 5,
        claimIsRight: true,
      });
    }
    assert.equal((await check(START, '7')).claimIsRight, false);
    assert.equal((await check('1 2 3/4 5 6/8 7 0', '7')).claimIsRight, false);
    assert.equal((await check(GOAL, '0')).claimIsRight, true);
    await assert.rejects(check(STEPS[3], '8'), /8 on line 1 may be a tile or a length/);
    await assert.rejects(check(STEPS[3], 'Moves: 8'), /may be a tile or a length/);
    for (const text of ['Tiles: 8', 'Move 8', '[8]']) {
      assert.equal((await check(STEPS[3], text)).solves, true, text);
    }
    assert.equal((await check(STEPS[3], '8', { notation: 'tile-numbers' })).right, true);
    assert.equal((await check(STEPS[3], 'Length: 8')).right, false);
    assert.equal((await check('1 0/2 3', '1', { goal: 'blank-first' })).right, true);
    assert.equal((await check(STEPS[3], '1')).claimIsRight, true);
    assert.equal((await check(STEPS[3], '8', { notation: 'length' })).claimIsRight, false);
  });

  it('is left open between the bounds, unless its parity is wrong', () => {
    assert.deepEqual(
      [58, 60, 61, 64, 66].map((length) => claim(length, 60, 64).check.right),
      [false, null, false, null, false],
    );
    assert.match(
      describeVerdict(claim(62, 60, 64)),
      /could only prove that it has between 60 and 64/,
    );
  });
});

describe('a longer solution', () => {
  const headline = (atLeast: number, atMost: number) =>
    headlineOf(withBounds(verdictOn('UDUDURDDR'), { atLeast, atMost }));

  it('is told by how much, as far as that is known', () => {
    assert.deepEqual(
      [headline(5, 5), headline(3, 7), headline(3, 11)],
      [
        '4 moves longer than the shortest',
        'At least 2 moves longer than the shortest',
        'It solves the puzzle in 9 moves',
      ],
    );
  });
});

describe('test cases', () => {
  it('may be dealt unsolvable, for any goal', () => {
    for (const goal of ['blank-last', 'blank-first', 'spiral']) {
      for (const size of ['2x2', '3x3', '4x4', '5x2']) {
        assert.equal(explain(deal({ size, goal, unsolvable: true }), { goal }).solvable, false);
      }
    }
  });

  it('are told of a much nearer goal only when the goal was assumed', () => {
    const nearer = (text: string) => nearerGoal(problemOf(readProblems(text, {})[0]));
    assert.deepEqual(
      [EDX, '2 8 3/1 6 4/7 0 5', `${EDX}\nGoal: blank-last`, START, '8 6 7/2 5 4/3 0 1'].map(
        nearer,
      ),
      ['blank-first', 'spiral', undefined, undefined, undefined],
    );
  });
});
