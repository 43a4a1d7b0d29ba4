import type { Board } from '../engine/board';
import { type Goal, isGameSolved } from '../engine/goal';
import { isSolvable } from '../engine/solvability';
import { type Plan, planOf } from './plan';
import { stagesOf } from './stages';
import { type Words, wordsFor } from './words';
import { type Work, nextWork } from './work';

/** Plain data, so that it can be posted and stored. */
export interface Step extends Work, Words {
  /** "Row 1", "Last two rows", … */
  readonly stage: string;
  readonly stages: readonly string[];
  readonly stageIndex: number;
}

/**
 * What to do next. There is nothing to teach on a solved or an unsolvable board.
 *
 * @param previous The last step of this game. It lasts while it is the sensible one.
 */
export function currentStep(
  board: Board,
  goal: Goal,
  previous?: Pick<Step, 'task'>,
): Step | undefined {
  if (isGameSolved(board, goal) || !isSolvable(board, goal)) return undefined;
  const plan = planOf(board, goal);
  return stepFor(plan, board, nextWork(plan, board, previous?.task));
}

/** @param reason A lesson's own reason for the step, in place of the usual one. */
export function stepFor(plan: Plan, board: Board, work: Work, reason?: string): Step {
  const { stages, stageIndex } = stagesOf(plan, work.task.place);
  const words = wordsFor(plan, board, work, reason);
  return { stage: stages[stageIndex], stages, stageIndex, ...work, ...words };
}
