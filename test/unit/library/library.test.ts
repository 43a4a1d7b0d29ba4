import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { IllegalArgumentError, check, deal, explain, readPositions, solve } from '../../../src';

const TEXTBOOK = '2 8 3/1 6 4/7 0 5';
const sample = (name: string) => readFileSync(path.join(__dirname, '../../fixtures', name), 'utf8');
const table = (name: string) =>
  sample(name)
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t'));

describe('the sample problems', () => {
  for (const [file, flags, positions, goal] of table('problems/expected.tsv')) {
    it(file, () => {
      const options = { goal: /--goal (\S+)/.exec(flags)?.[1], columns: flags === '--columns' };
      assert.deepEqual(
        readPositions(sample(`problems/${file}`), options),
        positions.split('; ').map((position) => ({ position, goal })),
      );
    });
  }
});

describe('the sample answers', () => {
  for (const [file, position, verdict] of table('answers/expected.tsv')) {
    it(`${file}: ${verdict}`, async () => {
      const { solves, length, notation, firstIllegalMove, claimIsRight } = await check(
        position,
        sample(`answers/${file}`),
      );
      const fault =
        claimIsRight !== undefined
          ? `the claim is ${claimIsRight ? 'right' : 'wrong'}`
          : `move ${firstIllegalMove} is illegal`;
      assert.equal(
        solves ? `solves in ${length}, as ${notation.replace('-', ' ')}` : fault,
        verdict,
      );
    });
  }
});

describe('the library', () => {
  it('lets a goal that is asked for beat the one in the text', () => {
    const text = sample('problems/goal-in-code.py');
    assert.deepEqual(readPositions(text, { goal: '012345678' }), [
      { position: TEXTBOOK, goal: 'blank-first' },
    ]);
  });

  it('explains and solves towards any goal', async () => {
    assert.deepEqual(explain(TEXTBOOK, { goal: 'spiral' }), {
      solvable: true,
      inversions: 6,
      manhattan: 5,
      misplaced: 4,
    });
    assert.deepEqual(await solve(TEXTBOOK), {
      position: TEXTBOOK,
      goal: 'blank-last',
      solvable: false,
    });
    assert.deepEqual(await solve(`${TEXTBOOK} -> 1 2 3/8 0 4/7 6 5`), {
      position: TEXTBOOK,
      goal: 'spiral',
      solvable: true,
      length: 5,
      optimal: true,
      lowerBound: 5,
      tiles: [6, 8, 2, 1, 8],
      moves: 'D2RUL',
    });
  });

  it('deals for a seed, and at a depth in the size of the goal', async () => {
    assert.equal(deal({ size: '3x3', seed: 'monday' }), '4 0 1/5 7 2/3 6 8');
    const solution = await solve(deal({ goal: TEXTBOOK, depth: 12 }), { goal: TEXTBOOK });
    assert.equal(solution.solvable && solution.length, 12);
  });

  it("reads every start of a shortest answer as the blank's, unless its mirror image ends nearer", async () => {
    const position = '8 1 3/4 0 2/7 6 5';
    const solution = await solve(position);
    assert.ok(solution.solvable);
    const letters = solution.moves.replace(/(\w)(\d)/g, (_, letter, count) => letter.repeat(count));
    const blanks = [...letters].map((letter) => 'DURL'['UDLR'.indexOf(letter)]).join('');
    for (let length = 1; length <= blanks.length; length++) {
      assert.equal((await check(position, blanks.slice(0, length))).notation, 'blank-directions');
    }
  });

  it('rejects with the reason of a signal, before a search and during one', async () => {
    const reason = new Error('Enough.');
    const isReason = (error: unknown) => error === reason;
    await assert.rejects(check(TEXTBOOK, 'U', { signal: AbortSignal.abort(reason) }), isReason);
    const controller = new AbortController();
    const search = solve(deal({ size: '6x6' }), { timeMs: 600_000, signal: controller.signal });
    setImmediate(() => controller.abort(reason));
    await assert.rejects(search, isReason);
  });

  const mistakes: [RegExp, () => unknown][] = [
    [/must be a string, not 7/, () => readPositions(7 as never)],
    [/line 2: 1 appears twice/, () => readPositions(`${TEXTBOOK}\n1 1/2 0`)],
    [/Unknown key "colums"/, () => readPositions(TEXTBOOK, { colums: true } as never)],
    [/Expected an object/, () => deal(null as never)],
    [/whole number/, () => deal({ depth: 1.5 })],
    [/goal is 3x3/, () => deal({ size: '4x4', goal: TEXTBOOK })],
    [/goal is 2x2/, () => explain(TEXTBOOK, { goal: '1 2/3 0' })],
    [/timeMs must be a number above 0/, () => solve(TEXTBOOK, { timeMs: NaN })],
    [/AbortSignal/, () => solve(TEXTBOOK, { signal: {} as never })],
    [/"morse"/, () => check(TEXTBOOK, 'U', { notation: 'morse' as never })],
  ];
  for (const [cause, call] of mistakes) {
    it(`refuses with ${cause}`, () =>
      assert.rejects(
        async () => call(),
        (error) => error instanceof IllegalArgumentError && cause.test(error.message),
      ));
  }
});
