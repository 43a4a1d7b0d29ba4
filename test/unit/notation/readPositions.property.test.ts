import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createBoard } from '../../../src/engine/board';
import { IllegalArgumentError, printable } from '../../../src/engine/errors';
import { formatPosition } from '../../../src/notation/position';
import { readPositions } from '../../../src/notation/readPositions';
import { CELL_NOISE, FORMS, TEXT_NOISE, boards, writings } from './forms';
import { read } from './reading';

const RUNS = { seed: 15, numRuns: 60 };

const noises = fc.record({
  cell: fc.constantFrom(...Object.keys(CELL_NOISE)),
  text: fc.subarray(Object.keys(TEXT_NOISE)),
});

const SLIPS: Record<string, (cell: string, other: string) => string[]> = {
  dropped: () => [],
  doubled: (cell) => [cell, cell],
  'another tile': (_, other) => [other],
  'too high': () => ['999'],
  'a letter before': (cell) => [`l${cell}`],
  'a letter after': (cell) => [`${cell}j`],
  'a fraction': (cell) => [`${cell}.5`],
  'a word': () => ['oops'],
  'a mark': () => ['?'],
};

function assertRefused(text: string) {
  let readings;
  try {
    readings = readPositions(text);
  } catch (error) {
    assert.ok(error instanceof IllegalArgumentError);
    return;
  }
  for (const reading of readings) {
    assert.ok('message' in reading, `${JSON.stringify(text)} gave ${read(text)}`);
    assert.match(reading.message, /line \d+/);
  }
}

describe('any board', () => {
  for (const [name, form] of Object.entries(FORMS)) {
    it(`reads back from ${name}, with any noise`, () => {
      const property = fc.property(writings(form), noises, ({ board, grid }, noise) => {
        const cells = grid.map((row) => row.map(CELL_NOISE[noise.cell]));
        const text = noise.text.reduce((t, key) => TEXT_NOISE[key](t), form.write(cells, board));
        assert.deepEqual(
          read(text),
          [formatPosition(board)],
          `${JSON.stringify(text)} gave ${read(text)}`,
        );
      });
      fc.assert(property, RUNS);
    });

    it(`is refused in ${name} after any one slip`, () => {
      const slips = fc.constantFrom(...Object.keys(SLIPS));
      const property = fc.property(writings(form), slips, fc.nat(), ({ board, grid }, slip, at) => {
        const { width, tiles } = board;
        const index = at % tiles.length;
        const [x, y] = [index % width, Math.floor(index / width)];
        const other = tiles[index] === 1 ? '2' : '1';
        // These leave a board in another form: a gap or a mark for the blank, an index before a
        // flat list, or a lone last word that is a caption.
        fc.pre(!['dropped', 'a mark'].includes(slip) || tiles[index] !== 0);
        fc.pre(slip !== 'doubled' || name !== 'a flat list' || index > 0);
        fc.pre(grid[y][x] !== '' && (width > 2 || !grid[y].includes('')));

        const slipped = grid.with(y, grid[y].toSpliced(x, 1, ...SLIPS[slip](grid[y][x], other)));
        const text = form.write(slipped, board);
        assertRefused(text);
        // Beside a sound board it is still reported, unless it is too small to tell from other numbers.
        if (tiles.length < 9) return;
        const beside = `1 2 3/4 0 6/7 8 5\n\n${text}`;
        assert.match(read(beside).join('\n'), /^1 2 3\/4 0 6\/7 8 5(?:\nCannot read.*)+$/, beside);
      });
      fc.assert(property, RUNS);
    });
  }

  it('reads back from hex, and is refused with a digit dropped or doubled', () => {
    const classic = boards.filter(({ width, height }) => width === 4 && height === 4);
    const property = fc.property(classic, fc.nat(15), (board, at) => {
      const digits = board.tiles.map((tile) => tile.toString(16));
      assert.deepEqual(read(`0x${digits.join('')}`), [formatPosition(board)]);
      assertRefused(`0x${digits.toSpliced(at, 1).join('')}`);
      assertRefused(`0x${digits.toSpliced(at, 0, digits[at]).join('')}`);
      assertRefused(`0x${digits.with(at, 'g').join('')}`);
    });
    fc.assert(property, RUNS);
  });

  it('reads back from a file of many boards in many forms', () => {
    const written = fc.oneof(
      ...Object.values(FORMS)
        .filter((form) => !/^\d+\n/.test(form.write([['1']], { width: 1, height: 1, tiles: [] })))
        .map((form) =>
          writings(form).map(({ board, grid }) => ({ board, text: form.write(grid, board) })),
        ),
    );
    const property = fc.property(fc.array(written, { minLength: 2, maxLength: 5 }), (items) => {
      const text = items.map((item) => item.text).join('\n\n');
      const positions = items.map((item) => formatPosition(item.board));
      assert.deepEqual(read(text), positions, `${JSON.stringify(text)} gave ${read(text)}`);
    });
    fc.assert(property, RUNS);
  });
});

describe('arbitrary text', () => {
  const pieces = '0 1 2 3 4 16 x _ , ; / | [ ] { } ( ) " # // /* */ : = 2x2: 0x a \x1b'.split(' ');
  const soup = fc.array(fc.constantFrom(...pieces, ' ', ' ', '\n', '\n', '\t'), { size: 'medium' });

  it('gives valid boards or clear refusals, and never a crash', () => {
    const texts = fc.oneof(
      soup.map((parts) => parts.join('')),
      soup.map((parts) => parts.join(' ')),
      fc.string({ unit: 'binary' }),
    );
    const assertClear = (message: string) => {
      assert.match(message, /line \d+|empty|not text/);
      assert.doesNotMatch(message, /undefined|NaN|Infinity/);
      assert.equal(message, printable(message));
      assert.ok(message.length < 400);
    };
    const property = fc.property(texts, (text) => {
      let readings;
      try {
        readings = readPositions(text);
      } catch (error) {
        assert.ok(error instanceof IllegalArgumentError, String(error));
        return assertClear(error.message);
      }
      assert.notEqual(readings.length, 0);
      for (const reading of readings) {
        if ('message' in reading) assertClear(reading.message);
        else assert.deepEqual(createBoard(reading.board, reading.board.tiles), reading.board);
      }
    });
    fc.assert(property, { ...RUNS, numRuns: 1000 });
  });
});
