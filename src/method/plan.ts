import { BLANK, type Board, type Size, cellOf, range } from '../engine/board';
import { type Goal, goalBoard, homeOf } from '../engine/goal';

export type LineKind = 'row' | 'column';

/** An edge of the unfinished part of the board. Cells are indexes in reading order. */
export interface Line {
  readonly kind: LineKind;
  /** From 1, as it lies on the screen. */
  readonly number: number;
  /** In the order in which they are filled. The last two go in as a pair. */
  readonly cells: readonly number[];
  /** Added to a cell of the line, gives its neighbour in the unfinished part. */
  readonly inward: number;
}

/** The order of work: one line after another, until only the 2×2 corner nearest the blank's home is left. */
export interface Plan extends Size {
  readonly goal: Goal;
  readonly lines: readonly Line[];
  /** The cells of all the lines, in order. */
  readonly order: readonly number[];
  readonly corner: readonly number[];
  /** The tile for each cell: the goal, with the blank slid into the corner if it is not there. */
  readonly layout: readonly number[];
  readonly endsWithSlide: boolean;
}

/** @param opening The lines to do first. The rest follow the method: rows, and then columns. */
export function planOf(size: Size, goal: Goal, opening: readonly LineKind[] = []): Plan {
  const { width, height } = size;
  const home = cellOf(size, homeOf(size, BLANK, goal));
  const towards = (side: number, end: number): number[] =>
    2 * end < side - 1 ? range(side).reverse() : range(side);
  const xs = towards(width, home.x);
  const ys = towards(height, home.y);
  const at = (x: number, y: number): number => y * width + x;

  const down = ys.slice(ys.indexOf(home.y) + 1, -1);
  const across = xs.slice(xs.indexOf(home.x) + 1, -1);
  const track = [
    ...down.map((y) => at(home.x, y)),
    ...across.map((x) => at(x, down.at(-1) ?? home.y)),
  ];
  const layout = [...goalBoard(size, goal).tiles];
  for (const cell of track) {
    layout[layout.indexOf(BLANK)] = layout[cell];
    layout[cell] = BLANK;
  }

  const lines: Line[] = [];
  while (xs.length > 2 || ys.length > 2) {
    const kind = opening.at(lines.length) ?? (ys.length > 2 ? 'row' : 'column');
    if (kind === 'row') {
      const [y] = ys.splice(0, 1);
      const cells = xs.map((x) => at(x, y));
      lines.push({ kind, number: y + 1, cells, inward: (ys[0] - y) * width });
    } else {
      const [x] = xs.splice(0, 1);
      // The pair of the last two rows is made up in the inner row, so that one comes last.
      const cells = (ys.length > 2 ? ys : ys.toReversed()).map((y) => at(x, y));
      lines.push({ kind, number: x + 1, cells, inward: xs[0] - x });
    }
  }
  const order = lines.flatMap((line) => line.cells);
  const corner = ys.flatMap((y) => xs.map((x) => at(x, y))).sort((a, b) => a - b);
  return { width, height, goal, lines, order, corner, layout, endsWithSlide: track.length > 0 };
}

/** The same plan, but it fills the line that has these cells in their order. */
export function withCellOrder(plan: Plan, cells: readonly number[]): Plan {
  const lines = plan.lines.map((line) =>
    line.cells.includes(cells[0]) ? { ...line, cells } : line,
  );
  return { ...plan, lines, order: lines.flatMap((line) => line.cells) };
}

export function isFilled(plan: Plan, board: Board, cells: readonly number[]): boolean {
  return cells.every((cell) => board.tiles[cell] === plan.layout[cell]);
}

/** The line that holds `plan.order[place]`. */
export function lineAt(plan: Plan, place: number): Line {
  return plan.lines.filter((line) => line.cells.includes(plan.order[place]))[0];
}

/**
 * The last two tiles of a line. For the top row of the classic board, 3 leads and 4 follows:
 *
 *     1  2  nook  end
 *     .  .  mouth beside
 *     .  .  away  .
 */
export interface Pair {
  readonly leader: number;
  readonly follower: number;
  /** The leader's home: a dead end while the leader waits at `end`. */
  readonly nook: number;
  /** The follower's home. */
  readonly end: number;
  readonly mouth: number;
  readonly beside: number;
  readonly away: number;
}

export function pairAt(plan: Plan, place: number): Pair {
  const { cells, inward } = lineAt(plan, place);
  const [nook, end] = cells.slice(-2);
  return {
    leader: plan.layout[nook],
    follower: plan.layout[end],
    nook,
    end,
    mouth: nook + inward,
    beside: end + inward,
    away: nook + 2 * inward,
  };
}
