import { BLANK, type Board, range } from '../engine/board';
import { isGameSolved, goalBoard } from '../engine/goal';
import { canTileBeMoved, movableTiles, moveTile } from '../engine/moves';
import { type Pair, type Plan, isFilled, lineAt, pairAt } from './plan';

/**
 * A tile goes `home` by itself. A pair takes three steps: `park` the leader, `join` the follower
 * to it, and `turn` them in; and one before `join` to `free` a trapped follower. The last three
 * tiles go `round`, and some goals end with a `slide` that takes the gap home.
 */
type Kind = 'home' | 'park' | 'free' | 'join' | 'turn' | 'round' | 'slide';

/** What a step is for: the part of it that lasts from move to move. */
export interface Task {
  readonly kind: Kind;
  /** How many cells of the plan's order are finished. */
  readonly place: number;
  /**
   * Why the step needs other words than usual: a finished tile was moved, the leader of this pair
   * has been parked before, or one of the last two rows is complete and has to be broken up.
   */
  readonly cause?: 'disturbed' | 'again' | 'breaksRow';
  /** The move that puts a half-made pair back as it was. */
  readonly slip?: number;
  /** What to go on with once the disturbed tile is back. */
  readonly interrupted?: Task;
}

/** The task for a board that is solvable and not solved. */
export function nextTask(plan: Plan, board: Board, last: Task | undefined): Task {
  const fresh = freshTask(plan, board);
  const previous = last?.interrupted?.place === fresh.place ? last.interrupted : last;
  const lasting = previous?.place === fresh.place && lastingTask(plan, board, previous, fresh);
  if (lasting) return lasting;
  if (plan.endsWithSlide && slideHome(plan, board).length > 0) return finalSlide(plan);
  if (!previous || fresh.place > previous.place) return fresh;
  if (fresh.place < previous.place) {
    return { ...fresh, cause: 'disturbed', interrupted: previous.interrupted ?? previous };
  }
  return fresh.kind === 'park' ? { ...fresh, cause: 'again' } : fresh;
}

export function finalSlide(plan: Plan): Task {
  return { kind: 'slide', place: plan.layout.length };
}

/** The moves that win if each can take a tile straight home. Otherwise none. */
export function slideHome(plan: Plan, start: Board): number[] {
  const { tiles } = goalBoard(plan, plan.goal);
  const moves: number[] = [];
  for (let board = start; !isGameSolved(board, plan.goal);) {
    const tile = tiles[board.tiles.indexOf(BLANK)];
    if (!canTileBeMoved(board, tile)) return [];
    moves.push(tile);
    board = moveTile(board, tile);
  }
  return moves;
}

/** The last one or two moves of a pair that is on its way in, from either side. Otherwise none. */
export function closingMoves(board: Board, pair: Pair): number[] {
  const { leader, follower, nook, end, mouth, beside } = pair;
  const stand = (...cells: number[]): boolean =>
    [BLANK, leader, follower].every((tile, index) => board.tiles[cells[index]] === tile);
  if (stand(nook, end, beside)) return [leader, follower];
  if (stand(end, nook, beside)) return [follower];
  if (stand(end, mouth, nook)) return [follower, leader];
  if (stand(nook, mouth, end)) return [leader];
  return [];
}

/** What the board alone calls for. */
function freshTask(plan: Plan, board: Board): Task {
  const open = plan.order.findIndex((cell) => board.tiles[cell] !== plan.layout[cell]);
  if (open < 0) {
    if (isFilled(plan, board, plan.corner)) return finalSlide(plan);
    return { kind: 'round', place: plan.order.length };
  }
  if (lineAt(plan, open).cells.slice(0, -2).includes(plan.order[open])) {
    return { kind: 'home', place: open };
  }
  const pair = pairAt(plan, open);
  const task = { kind: pairKind(board, pair), place: plan.order.indexOf(pair.nook) };
  const breaksRow =
    task.kind === 'park' &&
    lineAt(plan, open).kind === 'column' &&
    isRowFilled(plan, board, pair.end);
  return breaksRow ? { ...task, cause: 'breaksRow' } : task;
}

/** Whether every tile of the row that holds `cell` is in place. */
function isRowFilled(plan: Plan, board: Board, cell: number): boolean {
  const first = cell - (cell % plan.width);
  const row = range(plan.width).map((x) => first + x);
  return isFilled(plan, board, row);
}

function pairKind(board: Board, pair: Pair): Kind {
  const { tiles } = board;
  if (closingMoves(board, pair).length > 0) return 'turn';
  if (tiles[pair.end] !== pair.leader) return 'park';
  if (tiles[pair.beside] === pair.follower) return 'turn';
  // A follower that leaves the nook shuts the gap in there, so it is still trapped.
  const blocker = tiles[pair.nook] === BLANK ? pair.mouth : pair.nook;
  return tiles[blocker] === pair.follower ? 'free' : 'join';
}

/** The previous task, if it is still the sensible one. Both tasks are about the same cells. */
function lastingTask(plan: Plan, board: Board, previous: Task, fresh: Task): Task | undefined {
  const { kind, place } = previous;
  if (fresh.kind === kind) return { ...previous, slip: undefined };
  if (kind === 'free' && fresh.kind === 'park') {
    const { follower, away } = pairAt(plan, place);
    return board.tiles[away] === follower ? undefined : previous;
  }
  if ((kind !== 'join' && kind !== 'turn') || fresh.kind === 'turn') return undefined;
  // A single stray move keeps the step, because otherwise the words would flicker as it is undone.
  const slip = movableTiles(board).find((tile) => {
    const mended = freshTask(plan, moveTile(board, tile));
    return mended.kind === kind && mended.place === place;
  });
  return slip === undefined ? undefined : { ...previous, slip };
}
