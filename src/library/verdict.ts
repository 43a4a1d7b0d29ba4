import { counted } from '../engine/words';
import { formatPosition } from '../notation/position';
import type { Verdict } from './judge';

export function describeVerdict(verdict: Verdict): string {
  const { check, solvable, passedGoalAt } = verdict;
  if (check.notation === 'unsolvable') {
    return solvable
      ? 'It says that there is no solution, which is wrong: the puzzle can be solved.'
      : 'It says that there is no solution, which is right.';
  }
  return [
    `Read as ${check.notation.replace('-', ' ')}, ${describeOutcome(verdict)}`,
    ...(passedGoalAt ? [`It reached the goal at move ${passedGoalAt}, and went on.`] : []),
    ...(solvable ? [] : ['No answer could work: the puzzle is unsolvable.']),
  ].join(' ');
}

function describeOutcome({ check, end, fault }: Verdict): string {
  const { solves, length, firstIllegalMove, shortest } = check;
  const moves = counted(length, 'move');
  if (fault) return `move ${firstIllegalMove} is illegal. ${fault.cause}`;
  if (!solves) {
    return `it does not solve the puzzle: after ${moves} it ends on ${formatPosition(end)}.`;
  }
  const against = shortest === undefined ? '' : `, against a shortest of ${shortest}`;
  return `it solves the puzzle in ${moves}${against}.`;
}

export function isRight({ check }: Verdict): boolean {
  return check.claimIsRight ?? check.solves;
}

/** The verdict in a few words. */
export function headlineOf(verdict: Verdict): string {
  const { check, solvable, passedGoalAt } = verdict;
  if (check.notation === 'unsolvable') {
    return `The claim is ${isRight(verdict) ? 'right' : 'wrong'}`;
  }
  if (check.solves) return `It solves the puzzle in ${counted(check.length, 'move')}`;
  if (check.firstIllegalMove) return `Move ${check.firstIllegalMove} is illegal`;
  if (passedGoalAt) return 'It goes past the goal';
  return solvable ? 'It does not reach the goal' : 'No answer could work';
}
