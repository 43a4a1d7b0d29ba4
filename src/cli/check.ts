import { existsSync } from 'node:fs';
import { IllegalArgumentError } from '../engine/errors';
import { isSolvable } from '../engine/solvability';
import { splitAnswers } from '../library/answers';
import { whyUnsolvable } from '../library/explain';
import { judge } from '../library/judge';
import { type ProblemWithGoal, problemOf } from '../library/read';
import { type Solution, solveProblem } from '../library/solve';
import { describeExcess, needsBounds, withBounds } from '../library/verdict';
import type { Statement } from '../notation/answer/statements';
import { solver } from '../tables';
import { type Call, UsageError } from './arguments';
import { STANDARD_INPUT, filesFor, readAll, readText } from './input';
import { EXIT, print, startProgress, warn } from './output';
import { type Mark, checkOf, describeFile, describeMark, describeRun } from './report';

/** Matches a file name such as `answer.txt` or `answers/*`, but not the move `Direction.UP`. */
const FILE_NAME = /^[^\s,]*\.(?!(?:up|down|left|right|[udlr]+)$)[a-z]\w*$|^\S+[/\\]\*$|^-$/i;

export async function check(call: Call): Promise<void> {
  const [boardFile, ...names] = call.operands;
  const files = names.flatMap(filesFor);
  if (call.operands.filter((name) => name === STANDARD_INPUT).length > 1) {
    throw new UsageError('Only one of BOARDS and ANSWERS can come from standard input.');
  }
  const isClass = files.length > 1;
  if (isClass && !files.some(isFile)) {
    throw new UsageError('Put moves with spaces in quotes.');
  }
  if (!isClass && /^[udlr\d]+$/i.test(files[0]) && isFile(files[0])) {
    throw new UsageError(
      `${files[0]} is both an answer and the name of a file: write ./${files[0]} for the file, or "${files[0]} " for the answer.`,
    );
  }
  const boards = await readText(boardFile);
  const all = readAll(boards, call);
  // In a log that is given as its own boards, those that only belong to a path are no puzzles.
  const own = !isClass && files[0] === boardFile ? splitAnswers(all, boards, call) : [];
  const readings = all.filter((each, at) => !at || 'message' in each || own[at]?.length !== 0);
  const lone = readings.length === 1 && problemOf(readings[0]);
  const [isLone, isWorded] = [!isClass && !!lone, !isClass && !call.json];
  const goals = new Set(readings.flatMap((each) => ('goal' in each ? each.goal : [])));
  const solved = new Map<ProblemWithGoal, Solution>();

  async function mark(at: number, answer: Statement[], label: string): Promise<Mark> {
    const onProgress = startProgress(label);
    const problem = problemOf(readings[at]);
    let [verdict] = judge(problem, answer, call.notation);
    if (needsBounds(verdict)) {
      // A class needs each board's shortest length once. A single answer can cut that search short.
      const knownLength = !isClass && verdict.check.solves ? verdict.check.length : undefined;
      const limits = { timeMs: call.timeMs, onProgress, knownLength, keepImproving: false };
      const best = solved.get(problem) ?? (await solveProblem(solver, problem, limits));
      solved.set(problem, best);
      const bounds = best.solvable && { atLeast: best.lowerBound, atMost: best.length };
      if (bounds) verdict = withBounds(verdict, bounds);
    }
    if (call.shortest && describeExcess(verdict)) verdict.check.right = false;
    return verdict;
  }

  for (const [index, file] of files.entries()) {
    const text = isClass || isFile(file) ? readText(file) : Promise.resolve(file);
    const answers = await text.then((read) => splitAnswers(readings, read, call)).catch(refusalIn);
    if (answers instanceof Error && isWorded) throw answers;
    const marks: Mark[] = [];
    for (const at of readings.keys()) {
      const label = `${isClass ? `File ${index + 1} of ${files.length}: ` : ''}Board ${at + 1}`;
      const each =
        answers instanceof Error ? answers : await mark(at, answers[at], label).catch(refusalIn);
      marks.push(each);
      if (!checkOf(each).right) process.exitCode = EXIT.badInput;
      const json = { ...(isClass && { file, board: at + 1 }), ...checkOf(each) };
      if (call.json) await print(JSON.stringify(json));
      if (isLone && each instanceof Error) throw each;
      if (isWorded) await print((isLone ? '' : `${at + 1}. `) + describeMark(each));
      if (isWorded && lone && !isSolvable(lone.board, lone.goal)) {
        await print(whyUnsolvable(lone.board, lone.goal));
      }
    }
    if (isClass && !call.json) await print(describeFile(file, marks));
    if (isWorded && goals.size === 1) await print(`Goal: ${[...goals][0]}`);
    if (isClass || isLone) continue;
    if (call.json) warn(describeRun(marks));
    else await print(describeRun(marks));
  }
}

function refusalIn(error: unknown): IllegalArgumentError {
  if (error instanceof IllegalArgumentError) return error;
  throw error;
}

function isFile(text: string): boolean {
  return FILE_NAME.test(text) || existsSync(text);
}
