// The way that people solve it: one tile at a time. It is long, but quick, and never fails.

import { range } from '../../engine/board';
import type { Puzzle } from '../puzzle';
import { DOWN, LEFT, OFF_BOARD, type Path, RIGHT, UP, neighbourTable, opposite } from '../steps';
import type { Work } from '../work';
import { solveByRows } from './rows';

/**
 * A row's corner is a dead end. With its tile just above it and the blank to the right of that,
 * these steps take the corner's neighbour out and bring the two back in together.
 */
const INTO_CORNER = [UP, LEFT, DOWN, DOWN, RIGHT, UP, LEFT, UP, RIGHT, DOWN, DOWN, LEFT, UP];
const STEP_EFFORT = 8;

export function solveByRules(puzzle: Puzzle): Work<Path> {
  return solveByRows(puzzle, { solveRow: placeRow });
}

export function* placeRow(puzzle: Puzzle): Work<Path> {
  const { width, tiles } = puzzle;
  const corner = tiles.length - width;
  const hand = new Hand(puzzle);
  for (let tile = tiles.length - 1; tile > corner; tile--) hand.carry(tile, tile);
  if (hand.cellOf(puzzle.blank) === corner) hand.step(UP);
  if (hand.cellOf(corner) !== corner) {
    hand.carry(corner, corner - width);
    hand.bringBlank(corner - width + 1);
    for (const step of INTO_CORNER) hand.step(step);
  }
  yield STEP_EFFORT * (hand.path.length + tiles.length);
  return hand.path;
}

/** Moves tiles about a board without disturbing those that it has put down. */
class Hand {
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
