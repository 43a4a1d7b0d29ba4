import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Board } from '../engine/board';
import type { Goal } from '../engine/goal';
import type { Answer } from '../solver/answers';
import { Solver } from '../solver/solver';
import { showProgress } from './output';

const PROGRESS_INTERVAL_MS = 200;

/** Reads its tables when it first needs them, and keeps them for the whole run. */
const solver = new Solver(() => readFile(join(__dirname, 'tables.bin')));

interface SearchOptions {
  readonly seconds: number;
  /** Names the board in the progress line. */
  readonly label: string;
  /** The length of a solution that is already known. Proving it shortest ends the search. */
  readonly knownLength?: number;
}

/** The best answer for a solvable board that can be had in the time. */
export async function findAnswer(board: Board, goal: Goal, search: SearchOptions): Promise<Answer> {
  const started = performance.now();
  let nextProgress = PROGRESS_INTERVAL_MS;
  let best: Answer | undefined;
  for await (best of solver.solve(board, goal)) {
    const elapsed = performance.now() - started;
    if (elapsed >= search.seconds * 1000 || best.lowerBound === search.knownLength) break;
    if (elapsed >= nextProgress) {
      const range = `${best.lowerBound} to ${best.tiles.length} moves`;
      showProgress(`${search.label}: ${range}, ${(elapsed / 1000).toFixed(1)} s`);
      nextProgress = elapsed + PROGRESS_INTERVAL_MS;
    }
  }
  if (!best) throw new Error('The solver ended without an answer.');
  return best;
}
