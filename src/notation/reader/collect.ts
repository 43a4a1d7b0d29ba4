// Turns the guesses for a text into its boards, and notes which of them are goals.

import { transposed } from '../../engine/board';
import { counted } from '../../engine/words';
import { formatSize } from '../size';
import type { Entry } from './goals';
import { type Guess, isBoard } from './guess';
import { tooMuch } from './guesses';
import { type Label, goalNamedIn, labelOf } from './labels';
import { type Problem, type ReadOptions, type Reading, refusal } from './problem';

const MOST_BOARDS = 300_000;
const MOST_BROKEN = 10_000;

export interface Collection {
  readonly entries: Entry[];
  readonly goals: Set<Entry>;
  /** True when nothing was found, or only lists that may be something else than a board. */
  readonly isMinor: boolean;
  /** The refusal of those skipped numbers that are most like a board. */
  readonly stray?: Reading;
}

/** @param until The text is only an opening, so what ends after this offset may be cut off. */
export function collect(
  text: string,
  guesses: Iterable<Guess>,
  options: ReadOptions,
  until?: number,
): Collection {
  const entries: Entry[] = [];
  const [goals, minor] = [new Set<Entry>(), new Set<Entry>()];
  let stray: Guess | undefined;
  let header: Header | undefined;
  let [since, broken, arrows] = [0, 0, 0];
  const addNamedGoal = (to?: number): void => {
    const name = goalNamedIn(text.slice(since, to));
    if (name) goals.add(entries[entries.push({ name }) - 1]);
  };

  for (const guess of guesses) {
    if (guess.to > (until ?? Infinity)) break;
    // A board beside another starts before that one ends, and has no label of its own.
    const label =
      guess.from < since || wholenessOf(guess) <= 1 / 2 ? {} : labelOf(text, since, guess);
    if (!isMeantAsBoard(guess, label, text)) {
      if (!stray || wholenessOf(guess) > wholenessOf(stray)) stray = guess;
      continue;
    }
    if (!isBoard(guess.outcome) && ++broken > MOST_BROKEN) {
      const cause = `${counted(MOST_BROKEN, 'board')} before it are broken, so the rest was not read.`;
      return { entries: [...entries, refusal(guess.line, cause)], goals, isMinor: false };
    }
    if (entries.length >= MOST_BOARDS) throw tooMuch(guess.line);
    if (guess.headed) {
      if (header) checkCount(header, entries, options);
      header = { guess, label, from: entries.length, ordinal: (header?.ordinal ?? 0) + 1 };
    }
    addNamedGoal(guess.from);

    const reading = readingOf(guess, label, options);
    arrows = label.role === 'next' ? arrows + 1 : 0;
    if (arrows === 2) goals.delete(entries[entries.length - 1]);
    if (arrows === 1 || (guess.role ?? label.role) === 'goal') goals.add(reading);
    const isPath =
      label.names === 'moves' && 'board' in reading && reading.board.tiles.length === 4;
    if (isPath || (guess.minor && label.names !== 'board')) minor.add(reading);
    entries.push(reading);
    since = Math.max(since, guess.to);
  }
  if (header && until === undefined) checkCount(header, entries, options);
  addNamedGoal();
  const major = entries.filter((entry) => !minor.has(entry));
  const hasLarger = major.some((e) => 'message' in e || ('board' in e && e.board.tiles.length > 4));
  const kept = hasLarger ? major : entries;
  if (options.paired && goals.size === 0) pair(kept, goals);
  const isMinor = !major.some((entry) => 'line' in entry);
  return { entries: kept, goals, isMinor, stray: stray && readingOf(stray, {}, options) };
}

function wholenessOf({ outcome }: Guess): number {
  return isBoard(outcome) ? 1 : outcome.wholeness;
}

/**
 * Tells a broken board from the other numbers of a program or a report. The less the text says
 * that they are a board, the more of one they have to be.
 */
function isMeantAsBoard(guess: Guess, { names, role }: Label, text: string): boolean {
  const wholeness = wholenessOf(guess);
  if (isBoard(guess.outcome)) return true;
  if (names === 'board' || role)
    return wholeness > (guess.minor && role !== 'goal' ? 3 / 4 : 1 / 2);
  if (guess.minor || (names === 'moves' && guess.layout)) return false;
  const before = text.slice(Math.max(0, guess.from - 40), guess.from);
  const isBare =
    /(?:^|\n)[\s\d|,;]*$/.test(before) && !/^[\w.]+\(/.test(text.slice(guess.from, guess.to));
  return wholeness >= (isBare && !names ? 2 / 3 : 7 / 8);
}

function readingOf(guess: Guess, { title }: Label, { columns }: ReadOptions): Reading {
  const { outcome, line, layout, game } = guess;
  if (!isBoard(outcome)) return refusal(line, outcome.describe());
  const board = columns && layout ? transposed(outcome) : outcome;
  const [nested, indexed] = [layout === 'nested', layout === 'indexed'];
  const problem: Problem = { board, line, nested, indexed };
  if (title) problem.title = title;
  return game ? { ...problem, ...game } : problem;
}

/** The first board under a number, and its place among the entries and among such boards. */
interface Header {
  readonly guess: Guess;
  readonly label: Label;
  readonly from: number;
  readonly ordinal: number;
}

/** A number that fits neither the size nor the count of the boards under it shows that some are lost. */
function checkCount(header: Header, entries: Entry[], { paired }: ReadOptions): void {
  const { count } = header.guess;
  const found = count ? entries.slice(header.from).filter((entry) => 'line' in entry) : [];
  const sound = found.find((entry) => 'board' in entry);
  if (!count || !sound) return;
  const [number, cases] = [count.tiles[0], found.length / (paired ? 2 : 1)];
  const isStatistic = header.label.names !== undefined && number !== sound.board.width;
  if (isStatistic || number === cases || (number === header.ordinal && cases === 1)) return;
  const boards = `${counted(found.length, 'board')}, of ${formatSize(sound.board)}`;
  const cause = `${count.words[0]} is neither the size nor the number of what follows: ${boards}.`;
  entries.splice(header.from, found.length === 1 ? Infinity : 0, refusal(count.line, cause));
}

function pair(entries: Entry[], goals: Set<Entry>): void {
  for (let index = 1; index < entries.length; index += 2) goals.add(entries[index]);
  const last = entries.at(-1);
  if (entries.length % 2 === 1 && last && 'board' in last) {
    entries.splice(-1, 1, refusal(last.line, 'The boards come in pairs, and it has no goal.'));
  }
}
