import type { Board } from '../../engine/board';
import type { Goal } from '../../engine/goal';
import type { Slide } from '../../engine/moves';
import type { Cells } from './cells';

/** Why some cells are not a board. Most guesses are discarded, so both parts are lazy. */
interface Fault {
  readonly describe: () => string;
  /** From 0 to 1: how much of a board is there. It tells a broken board from other numbers. */
  readonly wholeness: () => number;
}
export type Outcome = Board | Fault;

export type Role = 'start' | 'goal';

/** How one stretch of the text is read. */
export interface Guess {
  outcome: Outcome;
  readonly from: number;
  readonly to: number;
  readonly line: number;
  /** Inner lists and flat lists may be meant as columns. `indexed` is a flat list after a number. */
  readonly layout?: 'nested' | 'flat' | 'indexed';
  /** Probably not a board. It is used only if its label calls it one, or no other is found. */
  readonly minor?: boolean;
  /** It counts the columns of a table, and so is a board only by chance. */
  readonly isHeadings?: boolean;
  /** Four numbers in brackets, which are a 2×2 or any other list. */
  readonly doubtful?: boolean;
  /** Set when the form shows which board is the goal. Otherwise the label decides. */
  readonly role?: Role;
  /** The number above it, when that is not its size. */
  readonly count?: Cells;
  /** Whether a header (a size or a count) stands directly above it. */
  readonly headed?: boolean;
  readonly game?: { readonly goal: Goal; readonly steps: readonly Slide[] };
}

export function isBoard(outcome: Outcome): outcome is Board {
  return 'tiles' in outcome;
}

export function faultOf(cause: string | (() => string), wholeness = (): number => 1): Fault {
  return { describe: typeof cause === 'string' ? () => cause : cause, wholeness };
}

/** The same outcome, for numbers that are surely meant as a board, however little of one they hold. */
export function asMeant(outcome: Outcome): Outcome {
  return isBoard(outcome) ? outcome : faultOf(outcome.describe);
}

export function wholenessOf({ outcome }: Guess): number {
  return isBoard(outcome) ? 1 : outcome.wholeness();
}

export function guessFrom(
  rows: readonly Cells[],
  outcome: Outcome,
  layout?: Guess['layout'],
  minor?: boolean,
): Guess {
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const from = first.from + first.text.length - first.text.trimStart().length;
  const to = last.from + last.text.trimEnd().length;
  return { outcome, from, to, line: first.line, layout, minor };
}
