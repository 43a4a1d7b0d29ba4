import fc from 'fast-check';
import { type Board, range } from '../../../src/engine/board';
import { seededRandom, randomBelow } from '../../../src/engine/random';

type Grid = string[][];

export interface Form {
  write: (grid: Grid, board: Board) => string;
  fits?: (board: Board) => boolean;
  /** The ways to write the blank, where they are not the usual ones. */
  blanks?: string[];
}

const BLANKS = ['0', '_', 'x', '.', '-', '*', 'None', 'null', 'nil', 'highest'];
const WITH_EMPTY = [...BLANKS, ''];

const isSquare = ({ width, height }: Board) => width === height;
const join = (grid: Grid, cells: string, rows: string) =>
  grid.map((row) => row.join(cells)).join(rows);
const padded = (grid: Grid) => {
  const width = Math.max(...grid.flat().map((cell) => cell.length));
  return grid.map((row) => row.map((cell) => cell.padStart(width)));
};
const delimited = (mark: string): Form => ({
  write: (grid) => join(grid, mark, '\n'),
  blanks: WITH_EMPTY,
});

export const FORMS: Record<string, Form> = {
  'rows with slashes': { write: (grid) => join(grid, ' ', '/') },
  'rows with spaces': { write: (grid) => join(grid, ' ', '\n') },
  'aligned rows': { write: (grid) => join(padded(grid), ' ', '\n'), blanks: WITH_EMPTY },
  'rows with tabs': delimited('\t'),
  'rows with commas': delimited(','),
  'rows with semicolons': delimited(';'),
  'an ASCII box': {
    write: (grid, { width }) => {
      const rule = `+${'---+'.repeat(width)}`;
      return `${rule}\n|${join(padded(grid), '|', `|\n${rule}\n|`)}|\n${rule}`;
    },
    blanks: WITH_EMPTY,
  },
  'a Markdown table': {
    write: (grid, { width }) =>
      `|${' |'.repeat(width)}\n|${':-:|'.repeat(width)}\n| ${join(grid, ' | ', ' |\n| ')} |`,
    blanks: WITH_EMPTY,
  },
  'a flat list': { write: (grid) => join(grid, ',', ','), fits: isSquare },
  'a flat literal': { write: (grid) => `start2 = (${join(grid, ', ', ', ')})`, fits: isSquare },
  'a Java literal': {
    write: (grid) => `int[][] board2 = {\n    {${join(grid, ', ', '},\n    {')}}\n};`,
  },
  'a C literal': {
    write: (grid, { width, height }) =>
      `int b[${height}][${width}] = {{${join(grid, ',', '}, {')}}}; /* ${width}x${height} */`,
  },
  'a Python literal': { write: (grid) => `start = [\n    [${join(grid, ', ', '],\n    [')}],\n]` },
  tuples: { write: (grid) => `((${join(grid, ', ', '), (')}))` },
  JSON: { write: (grid) => `{"level": 3, "board": [[${join(grid, ',', '],[')}]]}` },
  'a Tatham ID': {
    write: (grid, { width, height }) => `${width}x${height}:${join(grid, ',', ',')}`,
  },
  'a leading size': {
    write: (grid, { width }) => `${width}\n${join(padded(grid), ' ', '\n')}`,
    fits: isSquare,
  },
  'a leading count': {
    write: (grid) => `1\n${join(grid, ' ', '\n')}`,
    fits: ({ width, height }) => width > 2 || height === 2,
  },
  'a benchmark line': { write: (grid) => `1000  ${join(grid, ' ', ' ')}`, fits: isSquare },
};

export const CELL_NOISE: Record<string, (cell: string) => string> = {
  none: (cell) => cell,
  'zero padding': (cell) => (/^\d+$/.test(cell) ? cell.padStart(3, '0') : cell),
  'double quotes': (cell) => `"${cell}"`,
  'single quotes': (cell) => `'${cell}'`,
};

export const TEXT_NOISE: Record<string, (text: string) => string> = {
  'comments after lines': (text) => text.replace(/$/gm, ' # 1 2 3'),
  'comment lines': (text) => `// 4 5 6 7\n${text}\n# 8 9`,
  'a title': (text) => `Exercise 3, due in week 12\n${text}`,
  'a short title': (text) => `Puzzle 15\n\n${text}\nGood luck!`,
  'empty lines': (text) => `\n${text.replaceAll('\n', '\n\n')}\n\n`,
  'upper case': (text) => text.toUpperCase(),
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a byte-order mark': (text) => `\ufeff${text}`,
};

/** Shuffled a little or a lot: a nearly solved board has smaller boards inside it. */
export const boards: fc.Arbitrary<Board> = fc
  .record({
    width: fc.oneof(
      { arbitrary: fc.integer({ min: 2, max: 5 }), weight: 9 },
      fc.integer({ min: 2, max: 20 }),
    ),
    height: fc.option(
      fc.oneof(
        { arbitrary: fc.integer({ min: 2, max: 5 }), weight: 9 },
        fc.integer({ min: 2, max: 20 }),
      ),
      { freq: 2 },
    ),
    shift: fc.nat(1),
    swaps: fc.constantFrom(0, 1, 2, 500),
    seed: fc.nat(),
  })
  .map(({ width, height, shift, swaps, seed }) => {
    const cells = width * (height ?? width);
    const tiles = range(cells).map((index) => (index + shift) % cells);
    const random = seededRandom(String(seed));
    for (let swap = 0; swap < swaps; swap++) {
      const [a, b] = [randomBelow(random, cells), randomBelow(random, cells)];
      [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
    }
    return { width, height: height ?? width, tiles };
  });

/** A board that fits the form, and its cells as text. */
export function writings(form: Form) {
  return fc
    .tuple(boards.filter(form.fits ?? (() => true)), fc.constantFrom(...(form.blanks ?? BLANKS)))
    .map(([board, blank]) => {
      const { width, height, tiles } = board;
      const cells = tiles.map((tile) => `${tile || (blank === 'highest' ? tiles.length : blank)}`);
      return { board, grid: range(height).map((y) => cells.slice(y * width, (y + 1) * width)) };
    });
}
