import { BLANK, type Board, range } from '../engine/board';
import { homeOf, isGameSolved } from '../engine/goal';
import { moveTile, moveTiles } from '../engine/moves';
import { type MethodPlan, isFilled, pairAt } from './plan';
import { neighbours, route } from './route';
import { type StepTask, closingMoves, finalSlide, nextTask, slideHome } from './task';

/** The moves and cells that a task needs on one board. With its words added, it becomes a step. */
export interface StepMoves {
  readonly task: StepTask;
  /** The tiles that the step is about. */
  readonly tiles: readonly number[];
  /** Where each must stand when the step ends, as indexes in reading order. */
  readonly cells: readonly number[];
  /** Tiles to move, to finish the step from this board. Never empty. */
  readonly moves: readonly number[];
  /** The finished cells, which the moves leave alone. */
  readonly locked: readonly number[];
}

/** @param board Solvable, and not solved. */
export function nextStepMoves(
  plan: MethodPlan,
  board: Board,
  previous: StepTask | undefined,
): StepMoves {
  const work = workOut(plan, board, nextTask(plan, board, previous));
  if (!plan.endsWithSlide) return work;
  // A goal that ends with a slide differs from the plan's layout, so the board may pass through the
  // goal in the middle of a step. The step must stop there.
  let reached = board;
  const last = work.moves.findIndex((tile) =>
    isGameSolved((reached = moveTile(reached, tile)), plan.goal),
  );
  return last < 0 ? work : winningMoves(plan, work.moves.slice(0, last + 1));
}

/**
 * The method's moves until the first `places` cells of `plan.order` are filled, or the game is won.
 */
export function followMethod(plan: MethodPlan, start: Board, places = Infinity): number[] {
  const moves: number[] = [];
  let work: StepMoves | undefined;
  for (let board = start; !isGameSolved(board, plan.goal); board = moveTiles(board, work.moves)) {
    if (places <= plan.order.length && isFilled(plan, board, plan.order.slice(0, places))) break;
    work = nextStepMoves(plan, board, work?.task);
    moves.push(...work.moves);
  }
  return moves;
}

function workOut(plan: MethodPlan, board: Board, task: StepTask): StepMoves {
  const { kind, place, slip } = task;
  if (slip !== undefined) {
    const mended = workOut(plan, moveTile(board, slip), { kind, place });
    return { ...mended, task, moves: [slip, ...mended.moves] };
  }
  const locked = plan.order.slice(0, place);
  const fill = (cells: number[], moves: number[]): StepMoves => {
    return { task, tiles: cells.map((cell) => plan.layout[cell]), cells, moves, locked };
  };
  const carry = (tile: number, cell: number, ...held: number[]): StepMoves => {
    const moves = route(board, tile, cell, [...locked, ...held]);
    return { task, tiles: [tile], cells: [cell], moves, locked };
  };
  if (kind === 'slide') return winningMoves(plan, slideHome(plan, board));
  if (kind === 'home') return carry(plan.layout[plan.order[place]], plan.order[place]);
  if (kind === 'round') {
    const cells = plan.corner.filter((cell) => plan.layout[cell] !== BLANK);
    return fill(cells, goRound(plan, board));
  }

  const pair = pairAt(plan, place);
  const { leader, follower, nook, end, beside, away } = pair;
  switch (kind) {
    case 'park': {
      const isFreed = task.cause === 'again' && board.tiles[away] === follower;
      const careful = isFreed && carry(leader, end, away);
      return careful && careful.moves.length > 0 ? careful : carry(leader, end);
    }
    case 'free':
      return carry(follower, away);
    case 'join':
      return { ...carry(follower, beside, end), tiles: [leader, follower], cells: [end, beside] };
    case 'turn': {
      const closing = closingMoves(board, pair);
      if (closing.length > 0) return fill([nook, end], closing);
      return fill([nook, end], [...carry(BLANK, nook, end, beside).moves, leader, follower]);
    }
  }
}

function winningMoves(plan: MethodPlan, moves: readonly number[]): StepMoves {
  const tiles = [...new Set(moves)];
  const homes = (some: number[]): number[] => some.map((tile) => homeOf(plan, tile, plan.goal));
  const resting = range(plan.layout.length).filter(
    (tile) => tile !== BLANK && !moves.includes(tile),
  );
  return { task: finalSlide(plan), tiles, cells: homes(tiles), moves, locked: homes(resting) };
}

/**
 * The last three tiles can only go round in a circle. This takes the shorter of the two directions.
 */
function goRound(plan: MethodPlan, start: Board): number[] {
  const movable = (board: Board): number[] =>
    neighbours(board, board.tiles.indexOf(BLANK))
      .filter((cell) => plan.corner.includes(cell))
      .map((cell) => board.tiles[cell]);
  const [oneWay, otherWay] = movable(start).map((first) => {
    const moves = [first];
    for (let board = moveTile(start, first); !isFilled(plan, board, plan.corner);) {
      const [tile] = movable(board).filter((each) => each !== moves.at(-1));
      moves.push(tile);
      board = moveTile(board, tile);
    }
    return moves;
  });
  return otherWay.length < oneWay.length ? otherWay : oneWay;
}
