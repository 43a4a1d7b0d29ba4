import { existsSync } from 'node:fs';
import { IllegalArgumentError } from '../engine/errors';
import { counted } from '../engine/words';
import { type AnswerText, splitAnswers } from '../library/answers';
import { checkAnswer } from '../library/check';
import { whyUnsolvable } from '../library/explain';
import { type ProblemWithGoal, problemOf } from '../library/read';
import { type Verdict, describeExcess, describeVerdict, isRight } from '../library/verdict';
import type { Refusal } from '../notation/readPositions';
import { solver } from '../tables';
import { type Call, UsageError } from './arguments';
import { STANDARD_INPUT, firstOf, readAll, readText } from './input';
import { EXIT, print, progressOf, showProgress, warn } from './output';

/** Matches a file name such as `answer.txt`, but not the move `Direction.UP`. */
const FILE_NAME = /^[^\s,]*\.(?!(?:up|down|left|right|[udlr]+)$)[a-z]\w*$/i;

export async function check(call: Call): Promise<number> {
  const [file, moves] = call.operands;
  if (file === STANDARD_INPUT && moves === STANDARD_INPUT) {
    throw new UsageError('Only one of FILE and MOVES can come from standard input.');
  }
  const readings = readAll(await readText(file), call);
  const answers = splitAnswers(readings, { text: await readMoves(moves) }, call);
  const isAllRight = await (answers.length > 1
    ? checkEach(readings, answers, call)
    : checkOne(firstOf(readings), answers[0], call));
  return isAllRight ? EXIT.answered : EXIT.badInput;
}

async function checkOne(
  problem: ProblemWithGoal,
  answer: AnswerText,
  call: Call,
): Promise<boolean> {
  const onProgress = progressOf('Looking for the shortest');
  const verdict = await checkAnswer(solver, problem, answer, { ...call, onProgress });
  if (call.json) {
    await print(JSON.stringify(verdict.check));
  } else {
    await print(describe(verdict));
    if (!verdict.solvable) await print(whyUnsolvable(problem.board, problem.goal));
    await print(`Goal: ${problem.goal}`);
  }
  return passes(verdict, call);
}

/**
 * Prints one line for each answer, even an unreadable one, so that line N is always about board N.
 */
async function checkEach(
  readings: readonly (ProblemWithGoal | Refusal)[],
  answers: readonly AnswerText[],
  call: Call,
): Promise<boolean> {
  let [right, longer] = [0, 0];
  const goals = new Set<string>();
  for (const [index, answer] of answers.entries()) {
    const label = `Answer ${index + 1} of ${answers.length}`;
    showProgress(label);
    let line: string;
    try {
      const problem = problemOf(readings[index]);
      const verdict = await checkAnswer(solver, problem, answer, {
        ...call,
        onProgress: progressOf(label),
      });
      goals.add(problem.goal);
      right += Number(passes(verdict, call));
      longer += Number(describeExcess(verdict) !== undefined);
      line = call.json ? JSON.stringify(verdict.check) : describe(verdict);
    } catch (error) {
      if (!(error instanceof IllegalArgumentError)) throw error;
      line = call.json ? JSON.stringify({ solves: false, error: error.message }) : error.message;
    }
    await print(call.json ? line : `${index + 1}. ${line}`);
  }
  const count =
    `${right.toLocaleString('en-US')} of ${counted(answers.length, 'answer')} ${right === 1 ? 'is' : 'are'} right.` +
    (longer > 0 ? ` Longer than the shortest: ${longer.toLocaleString('en-US')}.` : '');
  if (call.json) warn(count);
  else await print(goals.size === 1 ? `Goal: ${[...goals][0]}\n${count}` : count);
  return right === answers.length;
}

function passes(verdict: Verdict, { shortest }: Call): boolean {
  return isRight(verdict) && !(shortest && describeExcess(verdict));
}

function describe(verdict: Verdict): string {
  const [excess, { reaches }] = [describeExcess(verdict), verdict.check];
  const advice = reaches ? ` For that goal, give --goal ${reaches}.` : '';
  return (excess ? `${excess}. ` : '') + describeVerdict(verdict) + advice;
}

/**
 * Reads MOVES from a file if it names one. Text that is just moves never does, even if a file is
 * called `R`.
 */
async function readMoves(moves: string): Promise<string> {
  const isFile = FILE_NAME.test(moves) || (!/^[udlr\d]*$/i.test(moves) && existsSync(moves));
  return isFile || moves === STANDARD_INPUT ? readText(moves) : moves;
}
