import type { Board } from '../engine/board';
import type { Goal } from '../engine/goal';
import type { Answer } from '../solver/answers';
import type { Solver } from '../solver/solver';
import { type JudgeOptions, type Verdict, compareLegality, judge } from './judge';
import { type Limits, search } from './solve';

/** How long it may take to learn which of two readings ends nearer the goal. */
export const TIE_BREAK_MS = 250;

/** The verdict on an answer. One that solves is set against the shortest, when that is proven. */
export async function checkAnswer(
  solver: Solver,
  { board, goal }: { board: Board; goal: Goal },
  text: string,
  options: JudgeOptions & Limits,
): Promise<Verdict> {
  const { signal } = options;
  signal?.throwIfAborted();
  const verdict = await likeliest(judge(board, goal, text, options), (end) =>
    search(solver, end, goal, { timeMs: TIE_BREAK_MS, signal }),
  );
  // A wrong solution is reported at once: there is no length to compare.
  const { solves, length } = verdict.check;
  if (solves) {
    const { optimal, lowerBound } = await search(solver, board, goal, {
      ...options,
      knownLength: length,
    });
    if (optimal || lowerBound === length) verdict.check.shortest = lowerBound;
  }
  return verdict;
}

/** `judge` only estimates which reading ends nearer the goal. Where a search can tell, it decides. */
export async function likeliest(
  verdicts: readonly Verdict[],
  solveFrom: (end: Board) => Promise<Answer | undefined>,
): Promise<Verdict> {
  const [first, second] = verdicts;
  const isTie = verdicts.length > 1 && compareLegality(first, second) === 0;
  if (!isTie || first.check.solves || !first.solvable) return first;
  const [a, b] = [await solveFrom(first.end), await solveFrom(second.end)];
  if (!a?.optimal || !b?.optimal) return first;
  const lead = a.lowerBound - b.lowerBound;
  return lead > 0 || (lead === 0 && second.check.notation === 'blank-directions') ? second : first;
}
