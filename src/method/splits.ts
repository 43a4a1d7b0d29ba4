import type { Board } from '../engine/board';
import { type Goal, goalBoard, isGameSolved } from '../engine/goal';
import { moveTile, moveTiles } from '../engine/moves';
import { isSolvable } from '../engine/solvability';
import { type Line, type LineKind, type Plan, planOf } from './plan';
import { LAST_THREE_TILES, LAST_TWO_ROWS, lineTitle } from './stages';
import { followMethod } from './work';

/** A stage of a game, between two positions that are counted in moves from its start. */
export interface Split {
  readonly stage: string;
  readonly from: number;
  readonly to: number;
  /** False for the stage in which an unfinished game stops. */
  readonly isDone: boolean;
  /** What the method takes for the same stage, from the position at `from`. */
  readonly methodMoves: number;
}

interface Stage {
  readonly name: string;
  /** How many lines of the plan are finished when it ends. */
  readonly lines: number;
}

/**
 * Splits a game by the rows and columns that the player finished, in the player's order. A stage
 * that took no moves is left out. An unsolvable game has no stages.
 */
export function splitsOf(start: Board, goal: Goal, tiles: readonly number[]): Split[] {
  if (!isSolvable(start, goal)) return [];
  const { plan, ends } = linesPlayed(start, goal, tiles);
  const stages = [...groupLines(plan), { name: LAST_THREE_TILES, lines: Infinity }];
  const splits: Split[] = [];
  let [board, from] = [start, 0];
  for (const { name, lines } of stages) {
    const to = ends.at(lines - 1) ?? tiles.length;
    if (to === from) continue;
    const places = lines === Infinity ? lines : cellsOf(plan.lines.slice(0, lines)).length;
    const methodMoves = followMethod(plan, board, places).length;
    board = moveTiles(board, tiles.slice(from, to));
    const isDone = lines <= ends.length || isGameSolved(board, goal);
    splits.push({ stage: name, from, to, isDone, methodMoves });
    from = to;
  }
  return splits;
}

/**
 * Peels off whichever edge was finished first, again and again. A line ends when it first stands
 * with all those before it, so breaking it up later counts against the stage that broke it.
 */
function linesPlayed(
  start: Board,
  goal: Goal,
  tiles: readonly number[],
): { plan: Plan; ends: number[] } {
  const solved = goalBoard(start, goal).tiles;
  const kinds: LineKind[] = [];
  const ends: number[] = [];
  const choices = (): { kind: LineKind; cells: number[] }[] =>
    (['row', 'column'] as const)
      .filter((kind) => {
        const side = kind === 'row' ? start.height : start.width;
        return side - kinds.filter((each) => each === kind).length > 2;
      })
      .map((kind) => {
        const { lines } = planOf(start, goal, [...kinds, kind]);
        return { kind, cells: cellsOf(lines.slice(0, kinds.length + 1)).reverse() };
      });
  const { layout } = planOf(start, goal);
  let [board, moves, open] = [start, 0, choices()];
  const isInPlace = (cell: number): boolean =>
    board.tiles[cell] === layout[cell] || board.tiles[cell] === solved[cell];
  for (;;) {
    const finished = open.find(({ cells }) => cells.every(isInPlace));
    if (finished) {
      kinds.push(finished.kind);
      ends.push(moves);
      open = choices();
    } else if (moves < tiles.length) board = moveTile(board, tiles[moves++]);
    else return { plan: planOf(start, goal, kinds), ends };
  }
}

/** A stage is a line, a fringe (a row with a column), or all the pairs of the last two lines. */
function groupLines({ lines, width }: Plan): Stage[] {
  const isFringeAt = (index: number): boolean =>
    index + 1 < lines.length && lines[index].kind !== lines[index + 1].kind;
  const usesFringes = isFringeAt(0) && lines[1].cells.length > 2;
  const stages: Stage[] = [];
  for (let index = 0; index < lines.length; index = stages[stages.length - 1].lines) {
    const line = lines[index];
    if (line.cells.length === 2 && (line.kind === 'column' || width > 2)) {
      const name = line.kind === 'column' ? LAST_TWO_ROWS : 'Last two columns';
      stages.push({ name, lines: lines.length });
    } else if (usesFringes && isFringeAt(index)) {
      const name = `${lineTitle(line)} and ${lineTitle(lines[index + 1]).toLowerCase()}`;
      stages.push({ name, lines: index + 2 });
    } else stages.push({ name: lineTitle(line), lines: index + 1 });
  }
  return stages;
}

function cellsOf(lines: readonly Line[]): number[] {
  return lines.flatMap((line) => line.cells);
}
