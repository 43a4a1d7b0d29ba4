import { BLANK, type Board } from '../engine/board';
import type { Goal } from '../engine/goal';
import { OFFSET } from '../engine/moves';
import type { Game } from './game';

/** A game taken apart into single-tile moves. */
export interface LineOfPlay {
  readonly start: Board;
  readonly goal: Goal;
  readonly tiles: readonly number[];
  /** The clock at each move. */
  readonly times: readonly number[];
  /** Whether the player also made moves that were undone, and so are not in `tiles`. */
  readonly usedUndo?: boolean;
}

export function lineOf(game: Game): LineOfPlay {
  const { start, goal } = game.setup;
  const tiles: number[] = [];
  const times: number[] = [];
  // One array is changed in place. A new board for each move would stall the host in a long game.
  const cells = [...start.tiles];
  let blank = cells.indexOf(BLANK);
  game.steps.forEach(({ direction, length }, step) => {
    const stride = OFFSET[direction].y * start.width + OFFSET[direction].x;
    for (let moved = 0; moved < length; moved++, blank -= stride) {
      tiles.push((cells[blank] = cells[blank - stride]));
      times.push(game.times[step]);
    }
  });
  return { start, goal, tiles, times, usedUndo: game.labels.has('undone') };
}

/** Whether every distance of a review is proven. */
export function isExact(bounds: Record<'upperBounds' | 'lowerBounds', readonly number[]>): boolean {
  const { upperBounds, lowerBounds } = bounds;
  return upperBounds.length > 0 && upperBounds.every((bound, move) => bound === lowerBounds[move]);
}

/** One stage of a line, between two positions that are counted in moves from the line's start. */
export interface ReviewedStage {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  /** False for the stage in which an unfinished game stops. */
  readonly isDone: boolean;
  /** The position at `from`. */
  readonly board: Board;
  /**
   * The line's goal, except that tiles which a later slide brings home count as home where they
   * wait for that slide.
   */
  readonly goal: Goal;
  /** The tiles that it brings home, and those that earlier stages have finished. */
  readonly tiles: readonly number[];
  readonly locked: readonly number[];
  /** Missing until the search has reached this stage. */
  readonly shortest?: ShortestWay;
}

export interface ShortestWay {
  /** The tiles to move, from the position at which the stage began. */
  readonly way: readonly number[];
  readonly optimal: boolean;
  /**
   * Indexed by the number of moves that the player has made in the stage: the length of the best
   * known way to finish the stage from there, or 0 if none is known.
   */
  readonly movesLeft: readonly number[];
  /**
   * Indexed like `movesLeft`: the first tile of that way, or 0 if the player's move was as good.
   */
  readonly betterTiles: readonly number[];
}

/**
 * How many more moves the stage took than its shortest way. An unfinished stage counts as if it
 * were finished by the best known way.
 */
export function movesLost({ from, to, shortest }: ReviewedStage): number {
  if (!shortest) return 0;
  return Math.max(to - from + shortest.movesLeft[to - from] - shortest.way.length, 0);
}

/** The stage that lost the most moves, or the first of several. `undefined` if none lost any. */
export function costliestStage(stages: readonly ReviewedStage[]): ReviewedStage | undefined {
  const most = Math.max(1, ...stages.map(movesLost));
  return stages.find((stage) => movesLost(stage) === most);
}

/** How many moves of the line had been made when the player first left the stage's shortest way. */
export function departureOf({ tiles }: LineOfPlay, stage: ReviewedStage): number | undefined {
  const { from, to, shortest } = stage;
  const offset = shortest?.way.findIndex((tile, move) => tile !== tiles[from + move]) ?? -1;
  return offset >= 0 && from + offset < to ? from + offset : undefined;
}

/** The stage that is under way after so many moves of the line. */
export function stageAt(
  stages: readonly ReviewedStage[],
  moves: number,
): ReviewedStage | undefined {
  return stages.find(({ to, isDone }) => moves < to || !isDone);
}

/** A stage's shortest way as a line of its own, whose moves are `moveMs` apart. */
export function lineOfWay(
  { goal }: LineOfPlay,
  { board, shortest }: ReviewedStage,
  moveMs = 0,
): LineOfPlay {
  const tiles = shortest?.way ?? [];
  return { start: board, goal, tiles, times: tiles.map((_, move) => (move + 1) * moveMs) };
}
