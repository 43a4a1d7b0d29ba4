import fc from 'fast-check';

const small = fc.nat(8);
const figure = fc.oneof(fc.nat(40), fc.integer({ min: 100, max: 999_999 }));
const list = (numbers: fc.Arbitrary<number>, maxLength: number) =>
  fc.array(numbers, { minLength: 2, maxLength }).map((each) => each.join(', '));
/** Fills each `§` of one of the patterns with a value. */
const filled = (value: fc.Arbitrary<unknown>, ...patterns: string[]) =>
  fc
    .tuple(fc.constantFrom(...patterns), fc.array(value, { minLength: 4, maxLength: 4 }))
    .map(([pattern, values]) => pattern.split('§').reduce((a, b, at) => a + values[at - 1] + b));

export const code = fc.oneof(
  filled(
    small,
    'for i in range(§, §):\n    total += cost[i][§]',
    'x, y = divmod(index, §)',
    'for (int i = §; i < §; i++) { sum += a[i] * §; }',
    'if (row == § && col != §) return -1;',
    'grid.swap(§, §);\ngrid.swap(§, §);',
    'self.assertEqual(p.current_position(§, §), (§, §))',
    'int[][] board = new int[§][§];',
    'const limit = §, tries = §;',
    'return { x: §, y: § };',
  ),
  filled(
    list(small, 5),
    'if gap in [§]:\n    skip()',
    'weights = [§]',
    'static int[] order = {§};',
    'draw(§);',
  ),
  fc.constantFrom(
    'import heapq',
    '}',
    'DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]',
    'int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};',
    'top = [0, 1, 2]\nbottom = [6, 7, 8]\nleft = [0, 3, 6]\nright = [2, 5, 8]',
    'if i in (0, 1, 2):\n    r = 0\nelif i in (3, 4, 5):\n    r = 1\nelif i in (6, 7, 8):\n    r = 2',
    'NEXT = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5], 3: [0, 4, 6], 4: [1, 3, 5, 7], 5: [2, 4, 8], 6: [3, 7], 7: [4, 6, 8], 8: [5, 7]}',
    'adjacent = [[3, 1], [4, 0, 2], [5, 1], [0, 6, 4], [1, 7, 3, 5], [2, 8, 4], [3, 7], [4, 6, 8], [5, 7]]',
    'int near[9][4] = {{-1,3,-1,1},{-1,4,0,2},{-1,5,1,-1},{0,6,-1,4},{1,7,3,5},{2,8,4,-1}};',
    'goal_cells = {1: (0, 0), 2: (0, 1), 3: (0, 2), 4: (1, 0), 5: (1, 1), 6: (1, 2)}',
    'distance = [[0, 1, 2], [1, 2, 3], [2, 3, 4]]',
    'goal_row = [2, 0, 0, 0, 1, 1, 1, 2, 2]',
    'tiles_in_order = [1, 2, 3, 4, 5, 6, 7, 8]',
    'board = [0, 0, 0, 0, 0, 0, 0, 0, 0]',
    'static const uint64_t MASK = 0xffffffff00000000;',
    'def is_solved(state):\n    return state == goal',
  ),
);

export const prose = fc.oneof(
  filled(
    fc.nat(30),
    'Exercise §, due in week §.',
    'It took § tries, and § of them ran for § minutes.',
    'Final exam, question §',
    'See sections §.§ and §.§ of the notes.',
    'Version §.§.§, built on 2024-03-12 at 10:15:§',
  ),
  fc.constantFrom(
    'Thanks!',
    'Good luck',
    '==============================',
    '  Tile solver, second version',
    'This one is almost solved, so it should be quick.',
    'No shorter solution exists.',
    'It is impossible to do better.',
    'Look up the rules if you are left in doubt.',
    'Warming up',
    'RESULTS:',
    '[INFO] 12:01:02 search started',
  ),
);

export const statistics = fc.oneof(
  filled(
    figure,
    'Nodes expanded: §',
    'nodes_expanded = §\nmax_search_depth = §',
    'Time: §.§ s',
    'Queue::Size... = §',
    '§ nodes in § ms',
    'visited=§, frontier=§, depth=§',
    'BFS § § §',
    '| A* | § | § |',
    'Seed: §',
  ),
  filled(fc.integer({ min: 500, max: 99_999 }), '§ § §', 'nodes time\n§ §\n§ §', '§,§,§,§'),
  filled(list(figure, 6), 'Nodes at each depth: §', 'Times (ms): [§]'),
);

/** Puts a text among random others, each on its own lines, with or without an empty line between. */
export function among(...kinds: fc.Arbitrary<string>[]): fc.Arbitrary<(text: string) => string> {
  const others = fc.array(fc.tuple(fc.oneof(...kinds), fc.constantFrom('\n', '\n\n')), {
    maxLength: 4,
  });
  return fc.tuple(others, others).map(([above, below]) => (text) => {
    const after = below.map(([other, gap]) => gap + other);
    return [...above.flat(), text, ...after].join('');
  });
}
