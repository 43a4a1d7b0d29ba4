import type { Board } from '../engine/board';
import { type Goal, isGameSolved } from '../engine/goal';
import { isSolvable } from '../engine/solvability';
import { planOf } from './plan';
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
  const work = nextWork(plan, board, previous?.task);
  const { stages, stageIndex } = stagesOf(plan, work.task.place);
  return { stage: stages[stageIndex], stages, stageIndex, ...work, ...wordsFor(plan, board, work) };
}
