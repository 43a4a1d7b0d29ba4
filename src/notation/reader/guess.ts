import type { Board } from '../../engine/board';
import type { Goal } from '../../engine/goal';
import type { Slide } from '../../engine/moves';
import type { Cells } from './cells';

/** Why some cells are no board. Most guesses lose to a better one, so it is worded on demand. */
type Fault = () => string;
export type Outcome = Board | Fault;

export type Role = 'start' | 'goal';

/** What a form makes of a stretch of the text. */
export interface Guess {
  readonly outcome: Outcome;
  readonly from: number;
  readonly to: number;
  readonly line: number;
  /** Inner lists and flat lists may be meant as columns. `indexed` is a flat list after a number. */
  readonly layout?: 'nested' | 'flat' | 'indexed';
  /** Likely something else than a board, so it counts only when the text has nothing better. */
  readonly minor?: boolean;
  /** When the form itself tells. Otherwise the label does. */
  readonly role?: Role;
  /** The number above it, when that is not its size. */
  readonly count?: Cells;
  /** Whether a header stands above it, which ends the boards of the header before. */
  readonly headed?: boolean;
  readonly game?: { readonly goal: Goal; readonly steps: readonly Slide[] };
}

export function isBoard(outcome: Outcome): outcome is Board {
  return typeof outcome !== 'function';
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

/** What a form proposes for the text from one piece on. */
export interface Candidate {
  /** How many pieces it accounts for. */
  readonly taken: number;
  readonly guesses: readonly Guess[];
  /** Between sound and broken: it stands or falls with what is read later. */
  readonly unproven?: boolean;
}
