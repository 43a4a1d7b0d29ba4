import { BLANK, type Board } from '../../engine/board';
import { OFF_BOARD, type Path, STEPS, neighbourTable, opposite } from '../steps';
import { type Automaton, START_STATE } from './duplicates';
import type { Estimator } from './estimator';
import { lowestBit } from './patternSpace';

/**
 * Looks depth first for a solution of exactly `length` moves, and turns back wherever the
 * estimator shows that too few are left. It keeps its own stack, so that it can pause.
 */
export class BoundedSearch {
  private depth = 0;
  private blank: number;
  private readonly tiles: Uint16Array;
  private readonly neighbours: Int16Array;
  /** For each cell, the steps that stay on the board, as a bit set. */
  private readonly openSteps: Uint8Array;
  /** For each depth: the step taken, the steps still to try, and the automaton's state. */
  private readonly path: Uint8Array;
  private readonly untried: Uint8Array;
  private readonly states: Int32Array;

  constructor(
    board: Board,
    private readonly length: number,
    private readonly estimator: Estimator,
    private readonly automaton: Automaton,
  ) {
    const neighbours = neighbourTable(board);
    const openFrom = (cell: number): number =>
      STEPS.reduce((set, s) => (neighbours[cell * 4 + s] === OFF_BOARD ? set : set | (1 << s)), 0);
    this.blank = board.tiles.indexOf(BLANK);
    this.tiles = new Uint16Array(board.tiles);
    this.neighbours = neighbours;
    this.openSteps = new Uint8Array(board.tiles.map((_, cell) => openFrom(cell)));
    this.path = new Uint8Array(length);
    this.untried = new Uint8Array(length + 1);
    this.states = new Int32Array(length + 1);
    this.untried[0] = this.openSteps[this.blank];
    this.states[0] = START_STATE;
  }

  get solution(): Path | undefined {
    return this.depth === this.length ? [...this.path] : undefined;
  }

  get isOver(): boolean {
    return this.depth === this.length || (this.depth === 0 && this.untried[0] === 0);
  }

  /** Tries up to `maxNodes` more moves, and returns how many it tried. */
  advance(maxNodes: number): number {
    const { tiles, neighbours, openSteps, path, untried, states, length } = this;
    const { estimator, automaton } = this;
    let { depth, blank } = this;
    let nodes = 0;
    while (nodes < maxNodes && depth < length) {
      const steps = untried[depth];
      if (steps === 0) {
        if (depth === 0) break;
        const previous = neighbours[blank * 4 + opposite(path[--depth])];
        estimator.undo(tiles[previous], blank, previous);
        tiles[blank] = tiles[previous];
        blank = previous;
        continue;
      }
      untried[depth] = steps & (steps - 1);
      const step = lowestBit(steps);
      const cell = neighbours[blank * 4 + step];
      nodes++;
      if (!estimator.tryMove(tiles[cell], cell, blank, length - depth - 1)) continue;
      const state = automaton[(states[depth] >> 4) * 4 + step];
      tiles[blank] = tiles[cell];
      blank = cell;
      path[depth++] = step;
      states[depth] = state;
      untried[depth] = state & openSteps[blank];
    }
    this.depth = depth;
    this.blank = blank;
    return nodes;
  }
}
