import { BLANK, type Board, CLASSIC_SIZE, range } from '../../engine/board';
import { IllegalArgumentError, quote } from '../../engine/errors';
import { DEFAULT_GOAL, goalBoard } from '../../engine/goal';
import { type Random, randomBelow } from '../../engine/random';
import { isSolvable } from '../../engine/solvability';
import type { Work } from '../work';
import type { GroupStore } from './groups';
import { Region, type StageTask } from './region';
import { placingAt } from './table';

/** The stages of a blank-last 4×4, in order. Each has positions of every par that can be dealt. */
export const DRILL_STAGES = ['Row 1', 'Row 2', 'Last two rows'] as const;
export type DrillStage = (typeof DRILL_STAGES)[number];
export const MIN_PAR = 4;
export const MAX_PAR = 30;

const TILE_RANGES: Record<DrillStage, readonly [first: number, last: number]> = {
  'Row 1': [1, 4],
  'Row 2': [5, 8],
  'Last two rows': [9, 15],
};

/** A position whose stage takes exactly `par` moves. All such positions are equally likely. */
export function* dealAtPar(
  store: GroupStore,
  stage: DrillStage,
  par: number,
  random: Random,
): Work<StageTask> {
  if (!Number.isInteger(par) || par < MIN_PAR || par > MAX_PAR) {
    throw new IllegalArgumentError(`A par is ${MIN_PAR} to ${MAX_PAR} moves, not ${quote(par)}.`);
  }
  const [first, last] = TILE_RANGES[stage];
  const task: StageTask = {
    board: goalBoard(CLASSIC_SIZE, DEFAULT_GOAL),
    goal: DEFAULT_GOAL,
    tiles: range(last + 1).slice(first),
    locked: range(first).slice(1),
  };
  const region = new Region(task);
  const [{ members, distances }] = yield* store.groupsOf(region);
  const atPar: number[] = [];
  for (let at = distances.indexOf(par); at >= 0; at = distances.indexOf(par, at + 1)) {
    atPar.push(at);
  }
  const index = atPar[randomBelow(random, atPar.length)];
  const cells = placingAt(index, region.cells.length, members.length).map((at) => region.cells[at]);
  const placed = [BLANK, ...region.tiles.slice(0, members.length)];
  const others = range(task.board.tiles.length).slice(first + members.length);
  for (;;) {
    const pool = [...others];
    const tileFor = (tile: number, cell: number): number => {
      if (task.locked.includes(tile)) return tile;
      if (cells.includes(cell)) return placed[cells.indexOf(cell)];
      return pool.splice(randomBelow(random, pool.length), 1)[0];
    };
    const board: Board = { ...CLASSIC_SIZE, tiles: task.board.tiles.map(tileFor) };
    if (isSolvable(board, DEFAULT_GOAL)) return { ...task, board };
  }
}
