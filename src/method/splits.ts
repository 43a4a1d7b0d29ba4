import type { Board } from '../engine/board';
import { type Goal, goalBoard, homeOf, isGameSolved } from '../engine/goal';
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
  /** What would make this stage shorter. */
  readonly tip: string;
}

const TIPS = {
  line: 'Bring the tiles home in order, but line up the last two and turn them in together.',
  columns: 'Do them a column at a time: line up its two tiles, and turn them in together.',
  rows: 'Do them a row at a time: line up its two tiles, and turn them in together.',
  corner: 'They only go round in a circle: choose a way, and keep to it.',
  disturbed: 'Finished tiles moved during it. They never have to: take the gap round them instead.',
};

interface Stage {
  readonly name: string;
  readonly tip: string;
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
  const stages = [
    ...groupLines(plan),
    { name: LAST_THREE_TILES, tip: TIPS.corner, lines: Infinity },
  ];
  const splits: Split[] = [];
  let [board, from] = [start, 0];
  for (const [index, { name, tip, lines }] of stages.entries()) {
    const to = ends.at(lines - 1) ?? tiles.length;
    if (to === from) continue;
    const places = lines === Infinity ? lines : cellsOf(plan.lines.slice(0, lines)).length;
    const methodMoves = followMethod(plan, board, places).length;
    const played = tiles.slice(from, to);
    // A tile that waits for the final slide has to move again.
    const finished = cellsOf(plan.lines.slice(0, stages[index - 1]?.lines ?? 0))
      .filter((cell) => homeOf(start, board.tiles[cell], goal) === cell)
      .map((cell) => board.tiles[cell]);
    const disturbs = played.some((tile) => finished.includes(tile));
    board = moveTiles(board, played);
    const isDone = lines <= ends.length || isGameSolved(board, goal);
    splits.push({
      stage: name,
      from,
      to,
      isDone,
      methodMoves,
      tip: disturbs ? TIPS.disturbed : tip,
    });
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
      const [name, tip] =
        line.kind === 'column' ? [LAST_TWO_ROWS, TIPS.columns] : ['Last two columns', TIPS.rows];
      stages.push({ name, tip, lines: lines.length });
    } else if (usesFringes && isFringeAt(index)) {
      const name = `${lineTitle(line)} and ${lineTitle(lines[index + 1]).toLowerCase()}`;
      stages.push({ name, tip: TIPS.line, lines: index + 2 });
    } else stages.push({ name: lineTitle(line), tip: TIPS.line, lines: index + 1 });
  }
  return stages;
}

function cellsOf(lines: readonly Line[]): number[] {
  return lines.flatMap((line) => line.cells);
}
