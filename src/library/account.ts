// Gathers what one answer claims, before any of its moves is played.

import type { Board } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';
import { isGameSolved } from '../engine/goal';
import { canTileBeMoved } from '../engine/moves';
import type { Statement } from '../notation/answer/statements';
import { hasDirection } from '../notation/moveWords';
import { boardPathsIn } from './boardPaths';
import { type Claim, pathOf } from './follow';
import { isBare, isFinal, isSaid, isStep } from './kinds';
import { type Moves, claimOf, isCounting, listsIn, movesOf } from './moveLists';
import { likenessTo } from './oddSteps';
import type { Notation, Question } from './verdict';

/** A number alone is a length if it is said of the solution, or has only words that go with one. */
const LENGTH_WORDS =
  /^.*(?:sol[uv]|path|goal|short|optim|minim|\.txt).*|\b(?:moves?|moved|tiles|length|answer|result|output|number|count|total|of|the|is|taken|made|needed|required)\b|\P{L}/giu;

/**
 * The claim of no solution, then the paths, then the lengths.
 * @param only The notation to read. What the answer says in any other is left out.
 * @throws IllegalArgumentError for anything that could be a part of the answer, and is unexplained.
 */
export function accountFor(whole: Statement[], question: Question, only?: Notation): Claim[] {
  const answer = whole.filter((each) => !only || isIn(only, each));
  const unexplained = answer.find((each) => each.role === 'unexplained');
  if (unexplained) throw new IllegalArgumentError(unexplained.cause);

  const walks = boardPathsIn(answer, question);
  const hasBoards = walks.some(({ boards }) => boards.length > 1);
  const lists = listsFor(answer, question.board, hasBoards);
  const stated = answer.filter((each) => each.role === 'length' || each.role === 'unsolvable');
  const said = [
    ...stated.map(({ role, line, value }): Claim => ({ notation: role, line, length: value })),
    ...lists.flatMap((list) => claimOf(list, question.board) ?? []),
  ];
  const hasMoves = said.some(({ moves }) => moves);
  const doubt = !hasBoards && doubtfulWords(answer, lists, hasMoves);
  if (doubt) {
    throw new IllegalArgumentError(
      doubt.label === 'comment'
        ? `The comment on line ${doubt.line} may or may not be the answer: take away its mark, or remove it.`
        : `Line ${doubt.line} may or may not be a move: write ${quote(doubt.text)} as a tile or a direction, or remove it.`,
    );
  }
  // A start and a goal that are one move apart may only repeat the problem above the answer.
  const isEcho = !hasBoards && (hasMoves || stated.length > 0 || answer.some(isFinal));
  const own = walks.filter(({ boards }) => !isEcho || !isGameSolved(boards[0], question.goal));
  if (said.length === 0 && own.length > 0 && own.every(({ goalLine }) => goalLine)) {
    throw new IllegalArgumentError(
      `The board on line ${own[0].goalLine} may be the last move or only the goal: remove its title, or add the number of moves.`,
    );
  }
  const counts = answer.filter(({ role }) => role === 'length' || role === 'number');
  const isAlone = !only && !hasBoards && !hasMoves && !answer.some(isFinal) && counts.length > 0;
  if (isAlone && counts.every(({ text }) => text.replace(LENGTH_WORDS, ''))) {
    throw new IllegalArgumentError(
      `Line ${counts[0].line} may count the solution's moves, or something else: write "Length: 9", or give --notation length.`,
    );
  }
  // Of a count that rises with each move, only the last value is a length.
  const lengths = said.filter(({ notation }) => notation === 'length');
  const isCounter = (hasBoards || hasMoves) && lengths.length > 2;
  const claims: Claim[] = [
    ...said.filter(({ notation }) => notation === 'unsolvable'),
    ...own.map(({ line, boards }) => ({ ...pathOf(boards, line), mayBeTwo: true })),
    ...said.filter(({ moves }) => moves),
    ...lengths.filter(({ length }, at) => !isCounter || lengths.at(at + 1)?.length !== length + 1),
  ];
  if (!only) return claims;
  // An option overrides the text, so it also chooses among the meanings of a lone claim.
  return claims.flatMap(({ rivals = [], ...claim }) => {
    const meanings = claims.length === 1 ? [claim, ...rivals] : [claim];
    const meaning = meanings.find(({ notation }) => only.endsWith(notation));
    return meaning ? { ...meaning, notation: only } : [];
  });
}

function isIn(notation: Notation, each: Statement): boolean {
  const family = notation.includes('-') ? 'moves' : notation;
  if (each.role === 'unexplained') return ['all', family].includes(each.of ?? 'moves');
  if (each.role === 'number') return family === 'moves' || family === 'length';
  if (each.role === 'board') return family === 'boards';
  return family === (isSaid(each) ? each.role : 'moves');
}

/** The lists of moves. Around boards, directions or a claim, bare numbers are statistics. */
function listsFor(answer: readonly Statement[], start: Board, hasBoards: boolean): Moves[][] {
  const directions = answer.filter((each) => 'moves' in each).find(hasDirection)?.moves.length ?? 0;
  const hasFigures = hasBoards || directions > 0 || answer.some(isFinal);
  const lists = listsIn(answer.filter((each) => !hasFigures || !isFigure(each, start, directions)));
  // Above each board, `Move 2` may only count the moves.
  return lists.filter((list) =>
    list.length > 1
      ? !(hasBoards && isCounting(movesOf(list)))
      : lists.length === 1 || !isBare(list[0]),
  );
}

/** Bare numbers that are too few to be a path, or any that are a cost for each board on the way. */
function isFigure(each: Statement, start: Board, directions: number): boolean {
  if (each.role !== 'moves' || hasDirection(each)) return isBare(each);
  const numbers = each.moves.map(Number);
  if (numbers.length === 2) return !each.label && !canTileBeMoved(start, numbers[0]);
  const isSteady = numbers.every(
    (cost, at) => Math.abs(cost - (numbers[at + 1] ?? directions)) < 3,
  );
  return isSteady && directions > 1 && numbers.length === directions + 1;
}

/** Words can be skipped only where they cannot be a step of the path, or a path in other words. */
function doubtfulWords(
  answer: readonly Statement[],
  lists: readonly Moves[][],
  hasPath: boolean,
): Statement | undefined {
  const steps = lists.find(([first, next]) => isStep(first) && (next || first.role === 'moves'));
  const [from, to] = [steps?.[0].line ?? 0, steps?.at(-1)?.line ?? 0];
  const beside = new Set(
    lists.flatMap((list) => [list[0].line - 1, list[0].line, list[list.length - 1].line + 1]),
  );
  const seen = new Set<string>();
  const isLikeStep = steps && likenessTo(steps);
  return answer.find((each) => {
    const { role, line, label, text } = each;
    if (!isSaid(each) && isLikeStep?.(each)) return true;
    if (role === 'wordy') return steps ?? (!hasPath || beside.has(line));
    if (role === 'aside') return !hasPath || (line > from && line < to && !label);
    if (role !== 'prose' || label) return false;
    const isRepeated = seen.size === seen.add(text).size && /^\p{L}+$/u.test(text);
    return (line > from && line < to) || (isRepeated && !hasPath);
  });
}
