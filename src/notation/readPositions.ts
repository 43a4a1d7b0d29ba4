import { IllegalArgumentError, quote } from '../engine/errors';
import { collect, readingOf } from './reader/collect';
import { withGoals } from './reader/goals';
import { type Problem, type ReadOptions, type Reading, refusal } from './reader/problem';
import { readScrambles } from './reader/scrambles';
import { lineCounter, plainText } from './text';

export { refusal } from './reader/problem';
export type { Problem, ReadOptions, Reading, Refusal } from './reader/problem';

/** What people take for a position, though no board can be read from it. */
const UNREADABLE: readonly [RegExp, string][] = [
  [/\(\s*define\s*\(\s*(?:problem|domain)|\(:init\b/i, 'This is PDDL, which Fifteen does not read'],
  [
    /https?:\/\/\S{0,200}(?:replay|slidysim)/i,
    'This is a replay link, which Fifteen does not open',
  ],
];
const EXAMPLE = '1 2 3/4 5 6/7 0 8';

/**
 * Every problem in a text, and a refusal for each broken one, in the order of the text.
 * @throws IllegalArgumentError when it is too long, is no text, or holds nothing like a board.
 */
export function readPositions(written: string, options: ReadOptions = {}): Reading[] {
  const { firstLine = 1 } = options;
  const text = plainText(written);
  const { entries, goals, stray } = collect(text, options);
  const readings = withGoals(entries, goals, options.ownGoal ?? false);
  if (readings.length > 0) return readings;

  for (const [pattern, cause] of UNREADABLE) {
    const index = text.search(pattern);
    const advice = `${cause}; write the board as rows, such as ${EXAMPLE}.`;
    if (index >= 0) return [refusal(lineCounter(text, firstLine)(index), advice)];
  }
  const scrambles = readScrambles(text, firstLine);
  if (scrambles.length > 0) return scrambles;
  if (stray) return [readingOf(stray, {}, options)];
  const index = text.search(/\S/);
  const cause =
    index < 0
      ? 'The text is empty.'
      : `There is no board in the text, which starts with ${quote(/.*/.exec(text.slice(index))?.[0].trim())} ` +
        `on line ${lineCounter(text, firstLine)(index)}.`;
  throw new IllegalArgumentError(`${cause} A board looks like ${EXAMPLE}.`);
}

export function readFirstPosition(text: string, options?: ReadOptions): Problem {
  const [first] = readPositions(text, options);
  if ('board' in first) return first;
  throw new IllegalArgumentError(first.message);
}
