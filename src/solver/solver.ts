import type { Board } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import type { Goal } from '../engine/goal';
import { isSolvable } from '../engine/solvability';
import type { Answer, Review } from './answers';
import { solveByRules } from './approximate/rules';
import { Bounds } from './bounds';
import { ConflictEstimator } from './exact/conflictEstimator';
import type { NodeCounter } from './exact/prover';
import { isHomeFrom, pathOfTiles, renameTiles, toBlankFirst } from './frame';
import { type Tools, confirm, improve } from './plan';
import { GameBounds } from './review/gameBounds';
import { boundEnds, refine } from './review/passes';
import { type Path, follow } from './steps';
import { TableStore } from './tableStore';
import { MILLISECOND, finish, inSlices } from './work';

const SLICE = 3 * MILLISECOND;
/** A snapshot copies the whole game, so a longer game waits more slices for the next. */
const POSITIONS_A_SLICE = 2000;

/**
 * Each method yields the best that it knows, at once and then after every slice of work: the same
 * object while nothing has changed. To cancel, stop asking. Any number may be under way together.
 */
export class Solver {
  private readonly tables: TableStore;
  private readonly counter: NodeCounter = { nodes: 0 };

  /** @param readTables Gives the bytes of `buildTableFile`, when a 4×4 first needs them. */
  constructor(readTables: () => Promise<Uint8Array>) {
    this.tables = new TableStore(readTables);
  }

  /** How many positions its exact searches have generated. */
  get nodes(): number {
    return this.counter.nodes;
  }

  /**
   * Ends with a proof, or when none is within reach.
   * @param known The solution of an earlier search, for which only a proof is wanted.
   */
  async *solve(board: Board, goal: Goal, known?: readonly number[]): AsyncGenerator<Answer, void> {
    const start = solvableStart(board, goal);
    const path = known ? pathOfSolution(board, goal, known) : finish(solveByRules(start));
    const bounds = new Bounds(path, new ConflictEstimator(start).estimate);
    const snapshot = (): Answer => ({
      tiles: renameTiles(board, goal, follow(start, bounds.path).moved),
      lowerBound: bounds.lower,
      optimal: bounds.isProven,
    });
    let answer = snapshot();
    yield answer;
    if (answer.optimal) return;

    const work = (known ? confirm : improve)(start, bounds, await this.toolsFor(start));
    const slices = inSlices(SLICE, work);
    while (!slices.next().done) {
      const isSame =
        answer.tiles.length === bounds.path.length && answer.lowerBound === bounds.lower;
      if (!isSame) answer = snapshot();
      yield answer;
    }
  }

  /** Bounds the distance after each of the `tiles` that were moved in a game. */
  async *review(start: Board, goal: Goal, tiles: readonly number[]): AsyncGenerator<Review, void> {
    const game = new GameBounds(solvableStart(start, goal), pathOfTiles(start, goal, tiles));
    const snapshot = (): Review => {
      game.spread();
      return {
        upperBounds: Array.from(game.upper),
        lowerBounds: Array.from(game.lower),
        bestTiles: renameTiles(start, goal, Array.from(game.bestTiles)),
        reviewed: game.reviewed,
      };
    };
    finish(boundEnds(game));
    let review = snapshot();
    let { version } = game;
    yield review;

    const slices = inSlices(SLICE, refine(game, await this.toolsFor(start)));
    for (let waited = 1; !slices.next().done; waited++) {
      if (version !== game.version && waited * POSITIONS_A_SLICE > tiles.length) {
        [review, version, waited] = [snapshot(), game.version, 0];
      }
      yield review;
    }
    if (version !== game.version) yield snapshot();
  }

  private async toolsFor(board: Board): Promise<Tools> {
    const { tables, counter } = this;
    return { plainSearch: tables.plain, bestSearch: await tables.bestFor(board), counter };
  }
}

function solvableStart(board: Board, goal: Goal): Board {
  if (isSolvable(board, goal)) return toBlankFirst(board, goal);
  throw new IllegalArgumentError(`This position cannot reach the ${goal} goal.`);
}

function pathOfSolution(board: Board, goal: Goal, tiles: readonly number[]): Path {
  const start = toBlankFirst(board, goal);
  const path = isHomeFrom(start, 0) ? [] : pathOfTiles(board, goal, tiles);
  if (isHomeFrom(follow(start, path).board, 0)) return path;
  throw new IllegalArgumentError('Those moves do not reach the goal.');
}
