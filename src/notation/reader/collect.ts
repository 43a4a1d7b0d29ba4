// Turns the guesses for a text into its boards, and notes which of them are goals.

import { transposed } from '../../engine/board';
import { counted } from '../../engine/words';
import { CountCheck } from './countCheck';
import { tooMuch } from './effort';
import type { Entry } from './goals';
import { type Guess, isBoard } from './guess';
import { guessesIn } from './guesses';
import { type Label, goalNamedIn, labelOf } from './labels';
import { type Problem, type ReadOptions, type Reading, refusal } from './problem';

const MOST_BOARDS = 300_000;
/** A table of other numbers would otherwise get a refusal for each of a million lines. */
const MOST_BROKEN = { inARow: 1000, inAll: 10_000 };

/** The length of `1 2/3 0`. */
const SHORTEST_BOARD = 7;

interface Collection {
  readonly entries: Entry[];
  readonly goals: Set<Entry>;
  /** The first list of numbers that is unlike a board. */
  readonly stray?: Guess;
}

export function collect(text: string, options: ReadOptions): Collection {
  const entries: Entry[] = [];
  const goals = new Set<Entry>();
  const shortLists = new Set<Entry>();
  const counts = new CountCheck(entries, options.paired ? 2 : 1);
  let stray: Guess | undefined;
  let [since, inARow, inAll, arrows] = [0, 0, 0, 0];
  const addNamedGoal = (until: number): void => {
    const name = goalNamedIn(text.slice(since, until));
    if (!name) return;
    const entry = { name };
    entries.push(entry);
    goals.add(entry);
  };

  for (const guess of guessesIn(text, options.firstLine ?? 1)) {
    const isSound = isBoard(guess.outcome);
    if (guess.minor && !isSound && !isCalledGoal(text, since, guess)) {
      stray ??= guess;
      continue;
    }
    inARow = isSound ? 0 : inARow + 1;
    inAll += Number(!isSound);
    if (inARow > MOST_BROKEN.inARow || inAll > MOST_BROKEN.inAll) {
      const cause = `${counted(inAll - 1, 'board')} before it are broken, so the rest was not read.`;
      return { entries: [...entries, refusal(guess.line, cause)], goals };
    }
    if (entries.length >= MOST_BOARDS) throw tooMuch(guess.line);
    if (guess.headed) counts.restart(guess);
    addNamedGoal(guess.from);

    // The second of two boards side by side starts before the first one ends.
    const label = guess.from < since ? {} : labelOf(text, since, guess);
    const reading = readingOf(guess, label, options);
    arrows = label.role === 'next' ? arrows + 1 : 0;
    if (arrows === 2) goals.delete(entries[entries.length - 1]);
    if (arrows === 1 || (guess.role ?? label.role) === 'goal') goals.add(reading);
    if (guess.minor && isSound && !label.namesBoard) shortLists.add(reading);
    entries.push(reading);
    since = guess.to;
  }
  counts.restart();
  addNamedGoal(text.length);
  const kept = withoutShortLists(entries, shortLists);
  if (options.paired && goals.size === 0) pair(kept, goals);
  return { entries: kept, goals, stray };
}

export function readingOf(guess: Guess, { title }: Label, { columns }: ReadOptions): Reading {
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

/** To pass over a broken goal would silently solve for another. */
function isCalledGoal(text: string, since: number, guess: Guess): boolean {
  const isLong = guess.to - guess.from >= SHORTEST_BOARD;
  return isLong && /\bgoal\W*$/i.test(text.slice(Math.max(since, guess.from - 20), guess.from));
}

/** A list of four numbers beside a larger board is some other list, such as an order of moves. */
function withoutShortLists(entries: Entry[], shortLists: ReadonlySet<Entry>): Entry[] {
  const isLarger = (entry: Entry): boolean =>
    'message' in entry || ('board' in entry && entry.board.tiles.length > 4);
  return entries.some(isLarger) ? entries.filter((entry) => !shortLists.has(entry)) : entries;
}

function pair(entries: Entry[], goals: Set<Entry>): void {
  for (let index = 1; index < entries.length; index += 2) goals.add(entries[index]);
  const last = entries.at(-1);
  if (entries.length % 2 === 1 && last && 'board' in last) {
    entries[entries.length - 1] = refusal(
      last.line,
      'The boards come in pairs, and it has no goal.',
    );
  }
}
