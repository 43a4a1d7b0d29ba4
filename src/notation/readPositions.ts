import { transposed } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';
import { counted } from '../engine/words';
import { CountCheck } from './reader/countCheck';
import { type Entry, withGoals } from './reader/goals';
import { type Guess, isBoard } from './reader/guess';
import { guessesIn } from './reader/guesses';
import { type Label, goalNamedIn, labelOf } from './reader/labels';
import { type Problem, type Reading, refusal } from './reader/problem';
import { readScrambles } from './reader/scrambles';
import { lineCounter, plainText } from './text';

export { refusal } from './reader/problem';
export type { Problem, Reading, Refusal } from './reader/problem';

export interface ReadOptions {
  /** The number of the text's first line, when it is a part of a longer one. */
  readonly firstLine?: number;
  /** Inner lists and flat lists run down the columns. */
  readonly columns?: boolean;
  /** Unless labels say otherwise, each start is followed by its goal. */
  readonly paired?: boolean;
  /** The caller has a goal, so those in the text are left out, even broken ones. */
  readonly ownGoal?: boolean;
}

/** A table of other numbers would otherwise get a refusal for each of a million lines. */
const MOST_BROKEN = { inARow: 1000, inAll: 10_000 };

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
  const { entries, goals, stray } = collect(text, firstLine, options);
  if (options.paired && goals.size === 0) pair(entries, goals);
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

interface Collection {
  readonly entries: Entry[];
  readonly goals: Set<Entry>;
  /** The first list of numbers that is unlike a board. */
  readonly stray?: Guess;
}

function collect(text: string, firstLine: number, options: ReadOptions): Collection {
  const entries: Entry[] = [];
  const goals = new Set<Entry>();
  const small = new Set<Entry>();
  const counts = new CountCheck(entries, options.paired ? 2 : 1);
  let stray: Guess | undefined;
  let [since, inARow, inAll, arrows] = [0, 0, 0, 0];
  const addNamedGoal = (to: number): void => {
    const name = to - since > 10 && goalNamedIn(text.slice(since, to));
    if (name) goals.add(entries[entries.push({ name }) - 1]);
  };

  for (const guess of guessesIn(text, firstLine)) {
    const isSound = isBoard(guess.outcome);
    if (
      guess.minor &&
      !isSound &&
      !(guess.to - guess.from > 6 && labelOf(text, since, guess).role)
    ) {
      stray ??= guess;
      continue;
    }
    [inARow, inAll] = isSound ? [0, inAll] : [inARow + 1, inAll + 1];
    if (inARow > MOST_BROKEN.inARow || inAll > MOST_BROKEN.inAll) {
      const broken = counted(inAll - 1, 'board');
      entries.push(
        refusal(guess.line, `${broken} before it are broken, so the rest was not read.`),
      );
      return { entries, goals };
    }
    if (guess.headed) counts.restart(guess);
    addNamedGoal(guess.from);
    const label = labelOf(text, since, guess);
    const reading = readingOf(guess, label, options);
    arrows = label.role === 'next' ? arrows + 1 : 0;
    if (arrows === 2) goals.delete(entries[entries.length - 1]);
    // The second of two boards side by side starts before the first one ends.
    const role = guess.role ?? (guess.from < since ? undefined : label.role);
    if (role === 'goal' || arrows === 1) goals.add(reading);
    if (guess.minor && !label.namesBoard) small.add(reading);
    entries.push(reading);
    since = guess.to;
  }
  counts.restart();
  addNamedGoal(text.length);
  // A list of four numbers beside a larger board is some other list, such as an order of moves.
  const hasLarger =
    small.size > 0 &&
    entries.some(
      (entry) =>
        !small.has(entry) &&
        'line' in entry &&
        !('board' in entry && entry.board.tiles.length === 4),
    );
  return {
    entries: hasLarger ? entries.filter((entry) => !small.has(entry)) : entries,
    goals,
    stray,
  };
}

function readingOf(guess: Guess, { title }: Label, { columns }: ReadOptions): Reading {
  const { outcome, line, layout, game } = guess;
  if (!isBoard(outcome)) return refusal(line, outcome());
  const board = columns && layout ? transposed(outcome) : outcome;
  const problem: Problem = {
    board,
    line,
    nested: layout === 'nested',
    indexed: layout === 'indexed',
  };
  if (title) problem.title = title;
  return game ? { ...problem, ...game } : problem;
}

function pair(entries: Entry[], goals: Set<Entry>): void {
  entries.forEach((entry, index) => index % 2 === 1 && goals.add(entry));
  const last = entries.at(-1);
  if (entries.length % 2 === 1 && last && 'board' in last) {
    entries[entries.length - 1] = refusal(
      last.line,
      'The boards come in pairs, and it has no goal.',
    );
  }
}
