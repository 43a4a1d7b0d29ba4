// The one gate for an answer. It gets a mark only if nothing in it is unexplained, and all that it
// says agrees. The outcome of the moves chooses between tile and blank directions, and nothing else.

import { BLANK, type Board, range } from '../engine/board';
import { manhattanDistance } from '../engine/distance';
import { IllegalArgumentError, quote } from '../engine/errors';
import { type Goal, isGameSolved } from '../engine/goal';
import { counted } from '../engine/words';
import { type Statement, readStatements } from '../notation/answer/statements';
import { describeWord, overLimit } from '../notation/moveWords';
import { accountFor } from './account';
import { type Claim, follow, pathOf, reachOf } from './follow';
import { isSaid } from './kinds';
import type { Check, Notation, Question, Verdict } from './verdict';

/** The text says nothing that could be an answer, as after a crash. */
export class NoAnswerError extends IllegalArgumentError {}

/** How many moves are played in search of a second path inside a first. */
const MOST_TRIED = 1_000_000;
const MOST_PATHS = 1000;

/** Judges a whole text as the answer to one board. */
export function judgeText(
  { start, goal }: { start: Board; goal: Goal },
  source: { text: string; firstLine?: number },
): Verdict[] {
  return judge({ board: start, goal }, readStatements(source.text, [start], source));
}

/**
 * A verdict for each way to read the answer's directions, the likeliest first.
 * @param only The notation to read. What the answer says in any other is then left out.
 * @throws IllegalArgumentError for an answer that cannot be marked, with the line and the cause.
 */
export function judge(question: Question, answer: Statement[], only?: Notation): Verdict[] {
  const claims = accountFor(answer, question, only);
  const paths = claims.filter(({ moves, length }) => moves && length > 0);
  if (paths.length > MOST_PATHS) throw overLimit(paths[MOST_PATHS].line, MOST_PATHS, 'path');
  // After a crash or a timeout, a claim may only be as far as the search got.
  const isCutShort = !only && paths.length === 0 && answer.some(({ role }) => role === 'failure');
  if (claims.length === 0 || isCutShort) {
    const isSolved = isGameSolved(question.board, question.goal);
    if (!isSolved || answer.some(({ role }) => role !== 'board')) throw whyNoAnswer(answer, only);
    return follow(pathOf([], 1), question);
  }
  const [first, ...others] = claims;
  const best = (all: Verdict[]): Verdict[] =>
    all.filter((each) => reachOf(each) === reachOf(all[0]));
  let verdicts = follow(first, question);
  for (const other of others) {
    // "No solution" agrees with an empty path or a length of 0, which a program may print with it.
    if (other.length !== first.length) throw disagreement(first, other);
    if (!other.moves) continue;
    const theirs = best(follow(other, question)).map(({ tiles }) => tiles.join());
    verdicts = best(verdicts).filter(({ tiles }) => theirs.includes(tiles.join()));
    if (verdicts.length === 0) throw disagreement(first, other);
  }
  const [{ check, passedGoalAt }] = verdicts;
  // If tile 1 wins, a lone `1` is right in both readings.
  const isSure = check.right ? !passedGoalAt : check.right === null && check.length === 1;
  if (!isSure) refuseIfUnclear(first, question, check);
  return verdicts;
}

/** Nothing is called wrong, or long, if it may mean something else that is right. */
function refuseIfUnclear(claim: Claim, question: Question, check: Check): void {
  const { line, length, moves = [], mayBeTwo, rivals = [] } = claim;
  // Boards that were not read as such show by a blank, or by every tile coming once.
  const tiles = question.board.tiles.length - 1;
  const isLikeBoard = moves.includes(BLANK) || new Set(moves.slice(0, tiles)).size === tiles;
  if (check.notation === 'tile-numbers' && check.firstIllegalMove && length > 3 && isLikeBoard) {
    throw new IllegalArgumentError(
      `The numbers from line ${line} on are neither whole boards nor moves: give only one or the other.`,
    );
  }
  const meetsGoal = (from: number): boolean =>
    follow(claim, question, from).some(({ check, passedGoalAt }) => check.solves || passedGoalAt);
  if (mayBeTwo && range(Math.min(length, Math.ceil(MOST_TRIED / length))).some(meetsGoal)) {
    throw new IllegalArgumentError(
      `The moves from line ${line} on may be one path, or a path and something else: give one path, on one line.`,
    );
  }
  const distance = manhattanDistance(question.board, question.goal);
  const rival = rivals.find((each) =>
    each.moves
      ? follow(each, question).some(({ check, passedGoalAt }) => check.solves && !passedGoalAt)
      : each.length >= distance && (each.length - distance) % 2 === 0,
  );
  if (!rival) return;
  const value = rival.moves ? length : rival.length;
  throw new IllegalArgumentError(
    rival.moves && rival.length > 1
      ? `The numbers from line ${line} on can be read in two ways: write ${rival.notation === 'directions' ? 'the directions alone' : 'the tiles with spaces between them'}.`
      : `${value} on line ${line} may be a tile or a length: write "Tiles: ${value}" or "Length: ${value}", or give --notation.`,
  );
}

function whyNoAnswer(answer: readonly Statement[], only?: Notation): IllegalArgumentError {
  const failure = answer.find(({ role }) => role === 'failure');
  const words = answer.find(({ role, text }) => role !== 'heading' && /\S/.test(text));
  if (failure) {
    return new NoAnswerError(
      `There is no answer, only ${quote(failure.text)} on line ${failure.line}.`,
    );
  }
  if (only && answer.some(isSaid)) {
    return new IllegalArgumentError(`The answer is not written in the notation ${only}.`);
  }
  if (!words) return new NoAnswerError('There is no answer: no moves, no length and no claim.');
  return new IllegalArgumentError(
    `Fifteen finds no answer. ${describeWord(words.text, words.line)} Or write "Length: 9" or "No solution".`,
  );
}

function disagreement(a: Claim, b: Claim): IllegalArgumentError {
  const isMixed = a.notation === 'boards' && b.notation !== 'boards';
  let cause = isMixed ? 'the moves and the boards differ' : 'each starts a different path';
  if (a.length !== b.length) {
    cause = `one has ${counted(a.length, 'move')}, and the other ${b.length}`;
  }
  if (a.notation === 'unsolvable') cause = 'only one says that there is no solution';
  const lines = `Lines ${Math.min(a.line, b.line)} and ${Math.max(a.line, b.line)} disagree`;
  const where = a.line === b.line ? `Line ${a.line} contradicts itself` : lines;
  const choice = a.notation === b.notation ? '' : ', or choose with --notation';
  return new IllegalArgumentError(`${where}: ${cause}. Remove one${choice}.`);
}
