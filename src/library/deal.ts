import { type Board, CLASSIC_SIZE, type Size } from '../engine/board';
import { deal } from '../engine/deal';
import { DEFAULT_GOAL } from '../engine/goal';
import { randomFor } from '../engine/random';
import { type AskedGoal, goalFor } from '../notation/goal';
import type { Solver } from '../solver/solver';

interface Order {
  readonly size?: Size;
  readonly seed?: string;
  readonly goal?: AskedGoal;
  /** The length of each board's shortest solution. Such boards are all different. */
  readonly depth?: number;
  readonly count: number;
}

/** A seed deals the same boards for good, and a larger count only adds to them. */
export function* dealBoards(
  solver: Solver,
  readTables: () => Uint8Array,
  order: Order,
): Generator<Board> {
  const { goal: asked = { goal: DEFAULT_GOAL }, depth, count } = order;
  const size = order.size ?? asked.size ?? CLASSIC_SIZE;
  const goal = goalFor(size, asked);
  const random = randomFor(order.seed);
  if (depth !== undefined) yield* solver.dealNow({ size, goal, depth, count }, random, readTables);
  else for (let dealt = 0; dealt < count; dealt++) yield deal(size, goal, random);
}
