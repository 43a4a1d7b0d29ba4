import { IllegalArgumentError } from '../../src/engine/errors';
import { splitAnswers } from '../../src/library/answers';
import { judge } from '../../src/library/judge';
import { parsePosition } from '../../src/notation/position';
import { readFirstPosition, readPositions } from '../../src/notation/readPositions';
import { TEXTS, copiedGame } from './texts';

const question = { board: parsePosition('4 1 3/0 2 6/7 5 8'), goal: 'blank-last' } as const;

/** Each gives what it found, for the table. */
const USES: Record<string, (text: string) => string> = {
  all: (text) => String(readPositions(text).filter((reading) => 'board' in reading).length),
  first: (text) => String(readFirstPosition(text).steps?.length ?? 1),
  answer: (text) => {
    const [answer] = splitAnswers([question], { text });
    return String(judge(question.board, question.goal, answer.text)[0].check.length);
  },
};

const [name, length, use] = process.argv.slice(2);
const pattern = TEXTS[name];
// A text that comes from a file is one flat string, which `repeat` alone does not give.
const text = Buffer.from(
  pattern ? pattern.repeat(Number(length) / pattern.length) : copiedGame(Number(length)),
).toString();
const [started, cpu] = [performance.now(), process.cpuUsage()];
let found = 'refused';
try {
  found = USES[use](text);
} catch (error) {
  if (!(error instanceof IllegalArgumentError)) throw error;
}
// Other programs lengthen the time that passes, and the collector's threads add to the CPU time.
const ms = Math.min(performance.now() - started, process.cpuUsage(cpu).user / 1000);
console.log(JSON.stringify({ ms: Math.round(ms), found }));
