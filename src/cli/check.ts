import { existsSync } from 'node:fs';
import { isSolvable } from '../engine/solvability';
import { checkSolution, describeVerdict } from '../notation/checkSolution';
import { whyUnsolvable } from '../notation/explain';
import { type Call, UsageError } from './arguments';
import { STANDARD_INPUT, readStart, readText } from './input';
import { EXIT, print } from './output';
import { findAnswer } from './search';

export async function check({ operands, goal: asked, seconds, json }: Call): Promise<number> {
  const [file, moves] = operands;
  if (file === STANDARD_INPUT && moves === STANDARD_INPUT) {
    throw new UsageError('Only one of FILE and MOVES can come from standard input.');
  }
  if (/\.\w/.test(moves) && existsSync(moves)) {
    throw new UsageError('MOVES is text, not a file. To read a file, write - < FILE in its place.');
  }
  const { board, goal } = readStart(await readText(file), asked);
  const text = moves === STANDARD_INPUT ? await readText(moves) : moves;
  const verdict = checkSolution(board, goal, text);
  const { solves, length } = verdict.check;

  // A wrong solution is reported at once: there is no length to compare.
  if (solves) {
    const search = { seconds, label: 'Looking for the shortest', knownLength: length };
    const { optimal, lowerBound } = await findAnswer(board, goal, search);
    if (optimal || lowerBound === length) verdict.check.shortest = lowerBound;
  }
  await print(json ? JSON.stringify(verdict.check) : describeVerdict(verdict));
  if (!json && !isSolvable(board, goal)) await print(whyUnsolvable(board, goal));
  return solves ? EXIT.answered : EXIT.badInput;
}
