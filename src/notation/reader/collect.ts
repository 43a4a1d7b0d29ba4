// Turns the guesses for a text into its boards, and notes which of them are goals.

import { transposed } from '../../engine/board';
import { counted } from '../../engine/words';
import { formatSize } from '../size';
import { type Source, leastWholeness, lostBetween } from './account';
import type { Entry } from './goals';
import { type Guess, type Role, isBoard, wholenessOf } from './guess';
import { type Label, goalNamedIn, labelOf } from './labels';
import { type Problem, type ReadOptions, type Reading, refusal, tooMuch } from './problem';

const MOST_BOARDS = 300_000;
const MOST_BROKEN = 10_000;
const DOUBT = 'It may be a 2x2 or some other list; label it "Board:", or make it a comment.';
/** A list of the cell of each tile holds the same numbers as some other board. */
const CELL_OF_EACH = /(?:position|location|place|index)\w* (?:of|for) (?:each|every) /i;
const INVERSE = 'It may say where each tile stands; write the tiles row by row, under "Board:".';
/** Another label, or words after an empty line, end the boards of one heading. `0:15` is no label. */
const LIST_END = /\n\n[\s\p{P}\p{S}]{0,99}\p{L}|=|(?<!\d):|:(?!\d)/u;

export interface Collection {
  readonly entries: Entry[];
  readonly goals: Set<Entry>;
  /** True when nothing was found, or only lists that are probably not boards. */
  readonly isMinor: boolean;
  /** The numbers after the last board that are too little of one. */
  readonly skipped: readonly Guess[];
}

export function collect(
  source: Source,
  guesses: Iterable<Guess>,
  options: ReadOptions,
): Collection {
  const { text } = source;
  const entries: Entry[] = [];
  const goals = new Set<Entry>();
  /** The boards that may be other lists, and what stands for each if the text has a larger one. */
  const minor = new Map<Entry, Entry[]>();
  const headers: Header[] = [];
  let since = 0;
  let broken = 0;
  let previous: Guess | undefined;
  const roleOf = roleTeller();
  const skipped: Guess[] = [];
  /** Accounts for the text between the last board and the next. */
  const readUpTo = (next?: Guess): void => {
    const lost = lostBetween(source, skipped, [previous, next]);
    entries.push(...lost.slice(0, MOST_BROKEN));
    broken += lost.length;
    const name = !options.paired && goalNamedIn(text.slice(since, next?.from ?? source.until));
    if (name) goals.add(entries[entries.push({ name }) - 1]);
  };

  for (const guess of guesses) {
    if (guess.to > source.until) {
      source.until = guess.from;
      break;
    }
    if (guess.isHeadings) continue;
    const wholeness = wholenessOf(guess);
    // A board beside another starts before that one ends, and has no label of its own.
    const label = guess.from >= since && wholeness > 1 / 2 ? labelOf(text, since, guess) : {};
    if (wholeness < 1 && wholeness < leastWholeness(guess, label, text)) {
      if (skipped.length <= MOST_BROKEN) skipped.push(guess);
      continue;
    }
    broken += Number(!isBoard(guess.outcome));
    if (broken > MOST_BROKEN) {
      const cause = `${counted(MOST_BROKEN, 'board')} before it are broken, so the rest was not read.`;
      return { entries: [...entries, refusal(guess.line, cause)], goals, isMinor: false, skipped };
    }
    if (entries.length >= MOST_BOARDS) throw tooMuch(guess.line);
    readUpTo(guess);
    previous = guess;
    skipped.length = 0;
    if (guess.headed) headers.push({ count: guess.count, from: entries.length });

    const reading = readingOf(guess, label, options);
    const role = roleOf(guess, label, text.slice(since, guess.from));
    if (role === 'chained') goals.delete(entries[entries.length - 1]);
    // Where the caller has its own goal, a board that may be a start is one, so that none is lost.
    const mayBeStart = role === 'unclear' && 'board' in reading && !guess.minor && !options.ownGoal;
    if (mayBeStart) reading.mayBeStart = true;
    if (role === 'goal' || mayBeStart) goals.add(reading);
    if (label.names !== 'board') {
      const isPath = label.names === 'moves' && cellsIn(reading) === 4;
      if (isPath || guess.minor) minor.set(reading, []);
      else if (guess.doubtful) minor.set(reading, [refusal(guess.line, DOUBT)]);
    }
    entries.push(reading);
    since = Math.max(since, guess.to);
  }
  if (source.until === Infinity) checkCounts(headers, entries, options.paired ? 2 : 1);
  readUpTo();
  const major = entries.filter((entry) => !minor.has(entry));
  const hasLarger = minor.size > 0 && major.some((entry) => cellsIn(entry) > 4);
  const kept = hasLarger ? entries.flatMap((entry) => minor.get(entry) ?? entry) : entries;
  if (options.paired) pair(kept, goals);
  return { entries: kept, goals, isMinor: !major.some((entry) => 'line' in entry), skipped };
}

/** Gives each board in turn its role, which an arrow or a heading further up may decide. */
function roleTeller(): (guess: Guess, label: Label, lead: string) => Label['role'] | 'chained' {
  let arrows = 0;
  let turns: readonly Role[] = [];
  return (guess, label, lead) => {
    const isListed = turns.length > 0 && !label.role && !LIST_END.test(lead);
    turns = label.heads ?? (isListed ? [...turns.slice(1), turns[0]] : []);
    arrows = label.role === 'next' ? arrows + 1 : 0;
    // One arrow leads to a goal, but a chain of them is just boards.
    if (arrows > 0) return arrows === 1 ? 'goal' : 'chained';
    return guess.role ?? label.role ?? turns.at(0);
  };
}

/** A broken board counts as endlessly large, since its real size is unknown. */
function cellsIn(entry: Entry): number {
  return 'board' in entry ? entry.board.tiles.length : 'message' in entry ? Infinity : 0;
}

export function readingOf(guess: Guess, { title }: Label, { columns }: ReadOptions): Reading {
  const { outcome, line, layout, game } = guess;
  if (!isBoard(outcome)) return refusal(line, outcome.describe());
  if (title && CELL_OF_EACH.test(title)) return refusal(line, INVERSE);
  const board = columns && layout ? transposed(outcome) : outcome;
  const nested = layout === 'nested';
  const problem: Problem = { board, line, nested, indexed: layout === 'indexed' };
  if (title) problem.title = title;
  return Object.assign(problem, game);
}

/** A number above boards, with the index of the first of them. */
type Header = Pick<Guess, 'count'> & { readonly from: number };

/** Reports a header that is neither the size nor the count of its boards, as some must be lost. */
function checkCounts(headers: Header[], entries: Entry[], perCase: number): void {
  // Going backwards means that a splice does not shift the indexes of the headers still to do.
  for (const [at, { count, from }] of [...headers.entries()].reverse()) {
    const found = entries.slice(from, headers.at(at + 1)?.from).filter((entry) => 'line' in entry);
    const boards = found.filter((entry) => 'board' in entry);
    if (!count || boards.length < found.length) continue;
    const cases = boards.length / perCase;
    // The number may also be that of the case, counted from 1.
    if (count.tiles[0] === cases || (count.tiles[0] === at + 1 && cases === 1)) continue;
    const what = `${counted(boards.length, 'board')}, of ${formatSize(boards[0].board)}`;
    const cause = `${count.words[0]} is neither the size nor the number of what follows: ${what}.`;
    entries.splice(from, found.length === 1 ? 1 : 0, refusal(count.line, cause));
  }
}

function pair(entries: Entry[], goals: Set<Entry>): void {
  goals.clear();
  for (let index = 1; index < entries.length; index += 2) goals.add(entries[index]);
  const last = entries.at(-1);
  if (entries.length % 2 === 1 && last && 'board' in last) {
    entries.splice(-1, 1, refusal(last.line, 'The boards come in pairs, and it has no goal.'));
  }
}
