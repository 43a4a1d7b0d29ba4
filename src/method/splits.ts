import { BLANK, type Board } from '../engine/board';
import { type Goal, goalOf, homeOf, isGameSolved } from '../engine/goal';
import { moveTile, moveTiles } from '../engine/moves';
import { isSolvable } from '../engine/solvability';
import { type RowOrColumn, type LineKind, type MethodPlan, isFilled, planOf } from './plan';
import { LAST_THREE_TILES, LAST_TWO_ROWS, lineTitle } from './stages';
import { followMethod } from './stepMoves';

/** One stage of a game as it was played. `from` and `to` count moves from the game's start. */
export interface Split {
  readonly stage: string;
  readonly from: number;
  readonly to: number;
  /** False for the stage in which an unfinished game stops. */
  readonly isDone: boolean;
  /** The position at `from`. */
  readonly board: Board;
  /** The game's goal, except that tiles which wait for a final slide belong where they wait. */
  readonly goal: Goal;
  /** The tiles that the stage brings home, in the order in which the method places them. */
  readonly tiles: readonly number[];
  /** The tiles that earlier stages have finished. */
  readonly locked: readonly number[];
  /** Works out the method's moves for the same stage, which takes a while on a large board. */
  readonly byMethod: () => number[];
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
export function splitsOf(start: Board, goal: Goal, moves: readonly number[]): Split[] {
  if (!isSolvable(start, goal)) return [];
  const { plan, ends, isWon } = linesPlayed(start, goal, moves);
  const stages = groupLines(plan);
  const splits: Split[] = [];
  let [board, from] = [start, 0];
  for (const [index, { name, lines }] of stages.entries()) {
    const isLast = index === stages.length - 1;
    // Where the goal ends with a slide, a player can win without ever finishing the plan's lines.
    const endsGame = isLast || (isWon && lines > ends.length);
    const to = endsGame ? moves.length : (ends.at(lines - 1) ?? moves.length);
    if (to === from) continue;
    const earlier = tilesOf(plan, stages[index - 1]?.lines ?? 0);
    const target = endsGame ? goal : goalOf({ ...start, tiles: plan.layout });
    const locked = earlier.filter((tile) => board.tiles[homeOf(start, tile, target)] === tile);
    const placed = endsGame ? allTilesOf(plan) : tilesOf(plan, lines);
    const position = board;
    splits.push({
      stage: endsGame && !isLast ? 'The rest' : name,
      from,
      to,
      isDone: endsGame ? isWon : lines <= ends.length,
      board,
      goal: target,
      tiles: placed.filter((tile) => !locked.includes(tile)),
      locked,
      byMethod: () => followMethod(plan, position, endsGame ? Infinity : placed.length),
    });
    [board, from] = [moveTiles(board, moves.slice(from, to)), to];
  }
  return splits;
}

/**
 * Replays the game to find which rows and columns the player finished, and in what order. `ends`
 * holds the move at which each line was first complete together with all the lines before it. Moves
 * spent on breaking a line up again therefore count towards the later stage.
 */
function linesPlayed(
  start: Board,
  goal: Goal,
  moves: readonly number[],
): { plan: MethodPlan; ends: number[]; isWon: boolean } {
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
        // The newest cells come first, because they are the likeliest to be unfinished.
        return { kind, cells: cellsOf(lines.slice(0, kinds.length + 1)).reverse() };
      });
  const anyPlan = planOf(start, goal);
  let [board, made, open] = [start, 0, choices()];
  for (;;) {
    const finished = open.find(({ cells }) => isFilled(anyPlan, board, cells));
    if (finished) {
      kinds.push(finished.kind);
      ends.push(made);
      open = choices();
    } else if (made < moves.length) board = moveTile(board, moves[made++]);
    else return { plan: planOf(start, goal, kinds), ends, isWon: isGameSolved(board, goal) };
  }
}

/**
 * Groups the plan's lines into stages. A stage is one line, a fringe (a row together with a
 * column), or the whole of the last two rows or columns. The last stage includes the last three
 * tiles.
 */
function groupLines({ lines, width }: MethodPlan): Stage[] {
  if (lines.length === 0) return [{ name: LAST_THREE_TILES, lines: 0 }];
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

function cellsOf(lines: readonly RowOrColumn[]): number[] {
  return lines.flatMap((line) => line.cells);
}

/** The tiles of the plan's first `lines` lines. */
function tilesOf(plan: MethodPlan, lines: number): number[] {
  return cellsOf(plan.lines.slice(0, lines)).map((cell) => plan.layout[cell]);
}

function allTilesOf({ order, corner, layout }: MethodPlan): number[] {
  return [...order, ...corner].map((cell) => layout[cell]).filter((tile) => tile !== BLANK);
}
