import { BLANK, type Board, getTileLocation } from '../engine/board';
import { countMisplaced, manhattanDistance } from '../engine/distance';
import { GOAL_NAMES, type Goal } from '../engine/goal';
import { blankRowsFromHome, countInversions, isSolvable } from '../engine/solvability';
import { counted } from '../engine/words';

export interface Fact {
  name: string;
  value: string;
}

/** The working that decides whether a board can be solved, and how far it is from the goal. */
export function explain(board: Board, goal: Goal): Fact[] {
  const row = getTileLocation(board, BLANK).y + 1;
  const reached = GOAL_NAMES.slice(0, 2).filter((each) => isSolvable(board, each));
  return [
    { name: 'Inversions', value: String(countInversions(board, goal)) },
    {
      name: "Blank's row",
      value: `${row} from the top, ${board.height + 1 - row} from the bottom`,
    },
    { name: 'Rule', value: describeRule(board, goal) },
    { name: 'Goals it can reach', value: reached.join(' and ') || 'neither' },
    { name: 'Misplaced tiles', value: String(countMisplaced(board, goal)) },
    { name: 'Manhattan distance', value: String(manhattanDistance(board, goal)) },
  ];
}

export function whyUnsolvable(board: Board, goal: Goal): string {
  const inversions = counted(countInversions(board, goal), 'inversion');
  const other = goal === 'blank-last' ? 'blank-first' : 'blank-last';
  return (
    `This position has ${inversions} and cannot reach the ${goal} goal. ` +
    describeRule(board, goal) +
    (isSolvable(board, other) ? ` It can reach the ${other} goal.` : '')
  );
}

function describeRule(board: Board, goal: Goal): string {
  const inversions = countInversions(board, goal);
  const parity = isSolvable(board, goal) ? 'even' : 'odd';
  if (board.width % 2 === 1) {
    return `The width is odd, so the number of inversions must be even: ${inversions} is ${parity}.`;
  }
  const rows = blankRowsFromHome(board, goal);
  const side = goal === 'blank-last' ? 'below' : 'above';
  return (
    `The width is even, so the inversions plus the rows ${side} the blank must be even: ` +
    `${inversions} + ${rows} = ${inversions + rows} is ${parity}.`
  );
}
