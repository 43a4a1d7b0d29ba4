// Gives each start the goal that is written with it.

import { isSameBoard, isSameSize } from '../../engine/board';
import { type GoalName, goalOf } from '../../engine/goal';
import { formatSize } from '../size';
import { type Reading, refusal } from './problem';

/** A board or a broken one, or the name of a goal. */
export type Entry = Reading | { readonly name: GoalName };

/** @param goals The entries that are goals. They are not returned as problems to solve. */
export function withGoals(
  entries: readonly Entry[],
  goals: ReadonlySet<Entry>,
  ignored: boolean,
): Reading[] {
  const boards = entries.filter((entry) => 'line' in entry);
  const starts = goals.size === 0 ? boards : boards.filter((entry) => !goals.has(entry));
  if (goals.size === 0 || starts.length === 0) return boards;
  if (ignored) return starts;
  if (isOneGoal([...goals])) return assign(starts, [...goals].slice(0, 1));

  const readings: Reading[] = [];
  const endOfRun = (from: number, most = Infinity): number => {
    let end = from;
    const isGoal = goals.has(entries[from]);
    while (end < entries.length && end - from < most && goals.has(entries[end]) === isGoal) end++;
    return end;
  };
  for (let from = 0, end; from < entries.length; from = end) {
    const middle = endOfRun(from);
    // One goal may be for many starts. Otherwise there are as many of each.
    const isShared = goals.has(entries[from]) && middle - from === 1;
    // Goals that end the text have no starts after them, so all belong to those before them.
    const isLast = goals.has(entries[middle]) && endOfRun(middle) === entries.length;
    end = endOfRun(middle, isShared || isLast ? Infinity : middle - from);
    const group = entries.slice(from, end);
    const own = group.flatMap((entry) => ('line' in entry && !goals.has(entry) ? [entry] : []));
    const theirs = group.filter((entry) => goals.has(entry));
    for (const reading of assign(own, theirs)) readings.push(reading);
  }
  return readings;
}

/** A program may spell out its one goal in several places. */
function isOneGoal([first, ...others]: readonly Entry[]): boolean {
  return others.every(
    (it) => 'board' in first && 'board' in it && isSameBoard(first.board, it.board),
  );
}

function assign(starts: Reading[], goals: readonly Entry[]): Reading[] {
  if (goals.length === 0) return starts;
  if (starts.length > 0 && (isOneGoal(goals) || goals.length === starts.length)) {
    return starts.map((start, index) => withGoal(start, goals[index % goals.length]));
  }
  const [first] = [...starts, ...goals].filter((entry) => 'line' in entry);
  const cause =
    'It is not clear which goal goes with which start; write each goal beside its start.';
  return first ? [refusal(first.line, cause)] : [];
}

function withGoal(start: Reading, goal: Entry): Reading {
  if (!('board' in start) || start.goal) return start;
  if ('message' in goal) return goal;
  if ('board' in goal && goal.mayBeStart) {
    return refusal(goal.line, 'It may or may not be the goal; label it "Goal:" or "Start:".');
  }
  if ('board' in goal && !isSameSize(start.board, goal.board)) {
    const sizes = `${formatSize(start.board)}, but its goal on line ${goal.line} is ${formatSize(goal.board)}`;
    return refusal(start.line, `It is ${sizes}.`);
  }
  start.goal = 'name' in goal ? goal.name : (goal.goal ??= goalOf(goal.board));
  return start;
}
