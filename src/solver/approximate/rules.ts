// Solves a board as people do, one tile at a time. The solution is long, but it is found quickly
// and always.

import { range } from '../../engine/board';
import type { Puzzle } from '../puzzle';
import { DOWN, LEFT, OFF_BOARD, type Path, RIGHT, UP, neighbourTable, opposite } from '../steps';
import type { Work } from '../work';
import { solveByRows } from './rows';

/**
 * The last tile of a row cannot simply be carried into the corner, which is a dead end. With that
 * tile just above the corner and the blank to its right, these steps take the corner's neighbour
 * out and bring the two back in together.
 */
const INTO_CORNER = [UP, LEFT, DOWN, DOWN, RIGHT, UP, LEFT, UP, RIGHT, DOWN, DOWN, LEFT, UP];
const STEP_EFFORT = 8;

export function solveByRules(puzzle: Puzzle): Work<Path> {
  return solveByRows(puzzle, { solveRow: placeRow });
}

export function* placeRow(puzzle: Puzzle): Work<Path> {
  const { width, tiles } = puzzle;
  const corner = tiles.length - width;
  const mover = new TileMover(puzzle);
  for (let tile = tiles.length - 1; tile > corner; tile--) mover.carry(tile, tile);
  if (mover.cellOf(puzzle.blank) === corner) mover.step(UP);
  if (mover.cellOf(corner) !== corner) {
    mover.carry(corner, corner - width);
    mover.bringBlank(corner - width + 1);
    for (const step of INTO_CORNER) mover.step(step);
  }
  yield STEP_EFFORT * (mover.path.length + tiles.length);
  return mover.path;
}

/** Moves tiles to their cells one by one, without disturbing those that it has already placed. */
class TileMover {
  readonly path: number[] = [];
  private readonly width: number;
  private readonly blank: number;
  private readonly tiles: number[];
  private readonly cells: number[];
  private readonly neighbours: Int16Array;
  private readonly isFixed: Uint8Array;
  private readonly stepTowardTarget: Int8Array;

  constructor(puzzle: Puzzle) {
    this.width = puzzle.width;
    this.blank = puzzle.blank;
    this.tiles = [...puzzle.tiles];
    this.cells = range(puzzle.tiles.length);
    puzzle.tiles.forEach((tile, cell) => (this.cells[tile] = cell));
    this.neighbours = neighbourTable(puzzle);
    this.isFixed = new Uint8Array(puzzle.tiles.length);
    this.stepTowardTarget = new Int8Array(puzzle.tiles.length);
  }

  cellOf(tile: number): number {
    return this.cells[tile];
  }

  step(step: number): void {
    const blank = this.cells[this.blank];
    const cell = this.neighbours[blank * 4 + step];
    const tile = this.tiles[cell];
    this.tiles[blank] = tile;
    this.tiles[cell] = this.blank;
    this.cells[tile] = blank;
    this.cells[this.blank] = cell;
    this.path.push(step);
  }

  /** Takes a tile sideways and down to `target`, and fixes it there. */
  carry(tile: number, target: number): void {
    const { width, isFixed } = this;
    for (let cell = this.cells[tile]; cell !== target; cell = this.cells[tile]) {
      const right = (target % width) - (cell % width);
      const down = Math.floor(target / width) - Math.floor(cell / width);
      // Keeping to a diagonal costs three moves a cell, against five in a straight line.
      const step = down > Math.abs(right) || right === 0 ? DOWN : right > 0 ? RIGHT : LEFT;
      isFixed[cell] = 1;
      this.bringBlank(this.neighbours[cell * 4 + step]);
      isFixed[cell] = 0;
      this.step(opposite(step));
    }
    isFixed[target] = 1;
  }

  /** Searches breadth first from `target`, until the blank is met. */
  bringBlank(target: number): void {
    const { neighbours, isFixed, cells } = this;
    const toward = this.stepTowardTarget.fill(-1);
    const queue = [target];
    toward[target] = 0;
    for (let head = 0; toward[cells[this.blank]] < 0; head++) {
      for (let step = 0; step < 4; step++) {
        const cell = neighbours[queue[head] * 4 + step];
        if (cell === OFF_BOARD || isFixed[cell] || toward[cell] >= 0) continue;
        toward[cell] = opposite(step);
        queue.push(cell);
      }
    }
    while (cells[this.blank] !== target) this.step(toward[cells[this.blank]]);
  }
}
