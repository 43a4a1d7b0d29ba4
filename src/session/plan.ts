import { BLANK, type Board, isSameBoard } from '../engine/board';
import { canTileBeMoved, moveTile } from '../engine/moves';
import type { Answer } from '../solver/answers';

/** A way to the goal from one position. */
export interface Plan extends Answer {
  readonly board: Board;
  /** The solver has done its best with this line of play. */
  readonly settled: boolean;
}

/** Swaps a plan only for a shorter one, so that hints never go round in circles. */
export function improved(plan: Plan | undefined, other: Plan): Plan {
  const best = plan && plan.tiles.length <= other.tiles.length ? plan : other;
  const lowerBound = Math.max(plan?.lowerBound ?? 0, other.lowerBound);
  return { ...best, lowerBound, optimal: lowerBound === best.tiles.length };
}

/** Carries a plan over to `board`, if that is no more than a move away. */
export function carried(plan: Plan | undefined, board: Board): Plan | undefined {
  if (!plan || isSameBoard(plan.board, board)) return plan;
  const moved = plan.board.tiles[board.tiles.indexOf(BLANK)];
  if (!canTileBeMoved(plan.board, moved) || !isSameBoard(moveTile(plan.board, moved), board)) {
    return undefined;
  }
  const followed = moved === plan.tiles[0];
  const tiles = followed ? plan.tiles.slice(1) : [moved, ...plan.tiles];
  const lowerBound = Math.max(plan.lowerBound - 1, 0);
  const settled = followed && plan.settled;
  return { board, tiles, lowerBound, optimal: lowerBound === tiles.length, settled };
}
