import type { Board } from '../../engine/board';
import { IllegalArgumentError } from '../../engine/errors';

export interface FoundBoard {
  board: Board;
  line: number;
  /** From a nested literal, whose inner lists were read as rows but may be meant as columns. */
  nested: boolean;
  /** From a benchmark line that starts with an index. */
  indexed: boolean;
}

export interface Refusal {
  line: number;
  /** Names the line and the cause. */
  message: string;
}

export type Reading = FoundBoard | Refusal;

export function refusal(line: number, cause: string): Refusal {
  const clause = cause.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
  return { line, message: `Cannot read the board on line ${line}: ${clause}` };
}

/** The board that `read` returns, or the reason that it throws. */
export function attempt(line: number, read: () => Board, how?: Partial<FoundBoard>): Reading {
  try {
    return { board: read(), line, nested: false, indexed: false, ...how };
  } catch (error) {
    if (error instanceof IllegalArgumentError) return refusal(line, error.message);
    throw error;
  }
}
