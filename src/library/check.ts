import type { Board } from '../engine/board';
import type { Goal } from '../engine/goal';
import type { Answer } from '../solver/answers';
import type { Solver } from '../solver/solver';
import type { AnswerText } from './answers';
import { type JudgeOptions, compareLegality, judge } from './judge';
import { type Limits, search } from './solve';
import { type Verdict, needsBounds, withBounds } from './verdict';

/** How long it may take to learn which of two readings ends nearer the goal. */
export const TIE_BREAK_MS = 250;

/**
 * Judges an answer. If it solves the puzzle or claims a length, it is compared with the shortest
 * solution.
 */
export async function checkAnswer(
  solver: Solver,
  { board, goal }: { board: Board; goal: Goal },
  { text, firstLine }: AnswerText,
  options: JudgeOptions & Limits,
): Promise<Verdict> {
  const { signal } = options;
  signal?.throwIfAborted();
  const verdict = await likeliest(judge(board, goal, text, { ...options, firstLine }), (end) =>
    search(solver, end, goal, { timeMs: TIE_BREAK_MS, signal }),
  );
  // A wrong solution is reported at once: there is no length to compare.
  if (!needsBounds(verdict)) return verdict;
  const knownLength = verdict.check.solves ? verdict.check.length : undefined;
  const { lowerBound, tiles } = await search(solver, board, goal, { ...options, knownLength });
  return withBounds(verdict, { atLeast: lowerBound, atMost: tiles.length });
}

/**
 * Chooses between the two best readings of a wrong answer. `judge` ranks them by an estimate of
 * which ends nearer the goal. If a quick search can prove both distances, those decide instead.
 */
export async function likeliest(
  verdicts: readonly Verdict[],
  solveFrom: (end: Board) => Promise<Answer | undefined>,
): Promise<Verdict> {
  const [first, second] = verdicts;
  const isTie = verdicts.length > 1 && compareLegality(first, second) === 0;
  if (!isTie || first.check.solves || first.check.reaches || !first.solvable) return first;
  const [a, b] = [await solveFrom(first.end), await solveFrom(second.end)];
  if (!a?.optimal || !b?.optimal) return first;
  const lead = a.lowerBound - b.lowerBound;
  return lead > 0 || (lead === 0 && second.check.notation === 'blank-directions') ? second : first;
}
