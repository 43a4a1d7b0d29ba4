import { existsSync } from 'node:fs';
import { checkAnswer } from '../library/check';
import { whyUnsolvable } from '../library/explain';
import { describeVerdict, isRight } from '../library/verdict';
import { solver } from '../tables';
import { type Call, UsageError } from './arguments';
import { STANDARD_INPUT, readStart, readText } from './input';
import { EXIT, print, progressOf } from './output';

/** A name such as `answer.txt`. Of the moves, only `Direction.UP` looks like one. */
const FILE_NAME = /^[^\s,]*\.(?!(?:up|down|left|right|[udlr]+)$)[a-z]\w*$/i;

export async function check(call: Call): Promise<number> {
  const { operands, notation, timeMs, json } = call;
  const [file, moves] = operands;
  if (file === STANDARD_INPUT && moves === STANDARD_INPUT) {
    throw new UsageError('Only one of FILE and MOVES can come from standard input.');
  }
  const task = readStart(await readText(file), call);
  const onProgress = progressOf('Looking for the shortest');
  const verdict = await checkAnswer(solver, task, await readMoves(moves), {
    notation,
    timeMs,
    onProgress,
  });

  if (json) {
    await print(JSON.stringify(verdict.check));
  } else {
    await print(describeVerdict(verdict));
    if (!verdict.solvable) await print(whyUnsolvable(task.board, task.goal));
    await print(`Goal: ${task.goal}`);
  }
  return isRight(verdict) ? EXIT.answered : EXIT.badInput;
}

/** Moves stay moves, even in a folder that has a file called `R`. */
async function readMoves(moves: string): Promise<string> {
  const isFile = FILE_NAME.test(moves) || (!/^[udlr\d]*$/i.test(moves) && existsSync(moves));
  return isFile || moves === STANDARD_INPUT ? readText(moves) : moves;
}
