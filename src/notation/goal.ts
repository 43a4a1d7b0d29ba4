import { type Size, isSameSize } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';
import { GOAL_NAMES, type Goal, goalOf, isGoalName } from '../engine/goal';
import { listed } from '../engine/words';
import { type ReadOptions, readFirstPosition } from './readPositions';
import { formatSize } from './size';

/** A goal that the user gave. If it was given as a position, `size` is that position's size. */
export interface AskedGoal {
  readonly goal: Goal;
  readonly size?: Size;
}

/** A goal's name, or a position in any readable form. */
export function readGoal(value: unknown, options?: Pick<ReadOptions, 'columns'>): AskedGoal {
  const name = typeof value === 'string' && value.trim().toLowerCase();
  if (isGoalName(name)) return { goal: name };
  if (typeof value !== 'string' || !/\d/.test(value)) {
    const choices = listed([...GOAL_NAMES, 'a position'], 'or');
    throw new IllegalArgumentError(`The goal is ${choices}, not ${quote(value)}.`);
  }
  const { board } = readFirstPosition(value, options);
  return { goal: goalOf(board), size: { width: board.width, height: board.height } };
}

/** @throws IllegalArgumentError when the goal is a position of another size. */
export function goalFor(size: Size, asked: AskedGoal): Goal {
  if (!asked.size || isSameSize(asked.size, size)) return asked.goal;
  throw new IllegalArgumentError(
    `The goal is ${formatSize(asked.size)}, but the board is ${formatSize(size)}.`,
  );
}
