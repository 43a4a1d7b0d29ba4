import type { Board } from '../engine/board';
import { type Goal, isGameSolved } from '../engine/goal';
import { isSolvable } from '../engine/solvability';
import { type MethodPlan, planOf } from './plan';
import { stagesOf } from './stages';
import { type Words, wordsFor } from './words';
import { type StepMoves, nextStepMoves } from './stepMoves';

/** One instruction to the player. It is plain data, so that it can be sent to a page and stored. */
export interface Step extends StepMoves, Words {
  /** "Row 1", "Last two rows", … */
  readonly stage: string;
  readonly stages: readonly string[];
  readonly stageIndex: number;
}

/**
 * What to do next. There is nothing to teach on a solved or an unsolvable board.
 * @param previous The step that the player was last given. It is kept for as long as it still makes
 * sense, so that the instruction does not change with every move.
 */
export function currentStep(
  board: Board,
  goal: Goal,
  previous?: Pick<Step, 'task'>,
): Step | undefined {
  if (isGameSolved(board, goal) || !isSolvable(board, goal)) return undefined;
  const plan = planOf(board, goal);
  return stepFor(plan, board, nextStepMoves(plan, board, previous?.task));
}

/** @param reason A lesson's own reason for the step, in place of the usual one. */
export function stepFor(plan: MethodPlan, board: Board, work: StepMoves, reason?: string): Step {
  const { stages, stageIndex } = stagesOf(plan, work.task.place);
  const words = wordsFor(plan, board, work, reason);
  return { stage: stages[stageIndex], stages, stageIndex, ...work, ...words };
}
