// The library, as docs/library.md describes it. Bad input throws or rejects with IllegalArgumentError.

import { parseText } from './engine/fields';
import { splitAnswers } from './library/answers';
import { checkAnswer } from './library/check';
import { dealBoards } from './library/deal';
import { type Explanation, measure } from './library/explain';
import { flag, parseOptions, positive, signal } from './library/options';
import { type TaskOptions, type Task, readTasks, taskOf } from './library/read';
import { type Solution, solveProblem } from './library/solve';
import { type Check, type Notation, parseNotation } from './library/verdict';
import { readGoal } from './notation/goal';
import { formatPosition } from './notation/position';
import { parseSize } from './notation/size';
import { readTables, solver } from './tables';

export { IllegalArgumentError } from './engine/errors';
export { FifteenPuzzle } from './engine/fifteenPuzzle';
export type { Check, Explanation, Notation, Solution };

interface GoalOption {
  /** `blank-last`, `blank-first`, `spiral` or a position. It beats a goal in the text. */
  goal?: string;
}

interface SearchOptions extends GoalOption {
  /** The longest search. */
  timeMs?: number;
  /** Aborting it rejects with its reason. */
  signal?: AbortSignal;
}

const goal = (value: unknown): TaskOptions['goal'] => readChoice(value);

/** Every problem in a text. With `columns`, inner lists and flat lists run down the columns. */
export function readPositions(
  source: string,
  options: GoalOption & { columns?: boolean } = {},
): { position: string; goal: string }[] {
  const { columns } = parseOptions(options, { goal, columns: flag });
  const reading = {
    columns,
    goal: options.goal === undefined ? undefined : readChoice(options.goal, columns),
  };
  return readTasks(parseText(source, 'The text'), reading)
    .map(taskOf)
    .map((task) => ({ position: formatPosition(task.board), goal: task.goal }));
}

/** A position, solvable unless `unsolvable` is set. With `depth`, its shortest solution has exactly that length. */
export function deal(
  options: GoalOption & { size?: string; seed?: string; depth?: number; unsolvable?: boolean } = {},
): string {
  const order = parseOptions(options, {
    size: parseSize,
    seed: parseText,
    goal: (value) => readGoal(value),
    depth: positive,
    unsolvable: flag,
  });
  const [board] = dealBoards(solver, readTables, { ...order, count: 1 });
  return formatPosition(board);
}

/** Whether a position can reach its goal, and the usual counts. */
export function explain(position: string, options: GoalOption = {}): Explanation {
  const task = firstTask(position, parseOptions(options, { goal }));
  return measure(task.board, task.goal);
}

/** The shortest solution that can be had. With `timeMs`, an unproven one improves until then. */
export async function solve(position: string, options: SearchOptions = {}): Promise<Solution> {
  const parsed = parseOptions(options, { goal, timeMs: positive, signal });
  return solveProblem(solver, firstTask(position, parsed), parsed);
}

/**
 * Judges an answer: tile numbers, directions, board after board, the shortest length, or a claim
 * that there is no solution. Of several boards with as many answers, it judges the first pair.
 */
export async function check(
  position: string,
  answer: string,
  options: SearchOptions & { notation?: Notation } = {},
): Promise<Check> {
  const parsed = parseOptions(options, { goal, notation: parseNotation, timeMs: positive, signal });
  const readings = readTasks(parseText(position, 'The position'), parsed);
  const task = taskOf(readings[0]);
  const [first] = splitAnswers(readings, { text: parseText(answer, 'The answer') }, parsed);
  return (await checkAnswer(solver, task, first, parsed)).check;
}

function firstTask(position: unknown, reading: TaskOptions): Task {
  return taskOf(readTasks(parseText(position, 'The position'), { ...reading, most: 1 })[0]);
}

function readChoice(value: unknown, columns?: boolean): TaskOptions['goal'] {
  return value === 'paired' ? value : readGoal(value, { columns });
}
