import { IllegalArgumentError } from '../engine/errors';
import { dealBoards } from '../library/deal';
import { formatPosition } from '../notation/position';
import { readTables, solver } from '../tables';
import { type Call, UsageError } from './arguments';
import { EXIT, print } from './output';

export async function printDeals(call: Call): Promise<number> {
  try {
    for (const board of dealBoards(solver, readTables, call)) await print(formatPosition(board));
  } catch (error) {
    // It has no input but the command line.
    throw error instanceof IllegalArgumentError ? new UsageError(error.message) : error;
  }
  return EXIT.answered;
}
