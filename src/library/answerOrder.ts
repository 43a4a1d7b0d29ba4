// Answers that neither a heading nor a board places can only be counted, and one that is left out
// would shift the rest. So any sign of a shift leaves them without a mark.

import { range } from '../engine/board';
import { manhattanDistance } from '../engine/distance';
import { IllegalArgumentError } from '../engine/errors';
import { counted } from '../engine/words';
import type { Statement } from '../notation/answer/statements';
import { hasDirection, isDirection } from '../notation/moveWords';
import type { Refusal } from '../notation/readPositions';
import { follow, pathOf } from './follow';
import { isBare, isFinal, isPlaced, isSaid, isStep, kindOf } from './kinds';
import { carriesOn, listsIn, movesOf } from './moveLists';
import type { Question } from './verdict';

export type Answer = Statement[];
export type Questions = readonly (Question | Refusal)[];
/** Whether `next`, after `gap` empty lines, is a part of the answer to board `at`. */
type Joins = (said: Answer, next: Statement, gap: number, at: number) => boolean;

const ADVICE = 'start each with "Board 1:" and so on';
/** An answer is tried on this many boards before and after its own. */
const REACH = 10;
/** Only this many of an answer's statements are searched for a kind, so that a long one is quick. */
const MOST_KINDS = 50;

export function inOrder(byKind: Answer[], questions: Questions): Answer[] {
  const boards = questions.length;
  const unlike = firstUnlike(byKind, boards);
  // Empty lines and line ends do not part answers that are all alike, or a path from its length.
  const isWhole =
    unlike < 0 && byKind.length < boards && (byKind.length > 1 || holdsTogether(byKind[0]));
  const cutAt = (least: number): Answer[] => cutUp(byKind.flat(), (_a, _b, gap) => gap < least);
  const layouts = isWhole ? [] : [2, 1, 0].map(cutAt);
  const fitting = [byKind, ...layouts].find(({ length }) => length === boards);
  const answers = fitting ?? byKind;
  if (answers.slice(boards).some((answer) => answer.find(isSaid)?.role !== 'failure')) {
    const counts = `${counted(answers.length, 'answer')} for ${counted(boards, 'board')}`;
    const extra = `the first too many is on line ${answers[boards][0].line}`;
    throw new IllegalArgumentError(`There are ${counts}, and ${extra}: ${ADVICE}.`);
  }
  const solved = answers.map((answer, at) => boardSolvedBy(answer, at, questions));
  const shifted = solved.findIndex((board, at) => (board ?? at) !== at);
  // Lists that run over several lines may be an answer each, if there is a line for each board.
  const isWrapped = (list: Answer): boolean => list.filter((each) => !isStep(each)).length > 1;
  const isUnclear =
    isWhole && byKind.flatMap(listsIn).some(isWrapped) && cutAt(0).length === boards;
  const first = shifted >= 0 ? shifted : fitting ? -1 : isUnclear ? 0 : unlike;
  return questions.map((_, at) => {
    const answer = answers.at(at) ?? [];
    if (first < 0 || (shifted < 0 ? at < first : solved[at] === at)) return answer;
    const [statement] = answers[first];
    const cause = `By line ${statement.line}, it is unclear which answer is for which board: ${ADVICE}.`;
    return [...answer, { ...statement, role: 'unexplained', cause, of: 'all' }];
  });
}

/** The board that an answer's moves solve, its own first. That can cost a mark, but never gives one. */
function boardSolvedBy(answer: Answer, own: number, questions: Questions): number | undefined {
  const list = listsIn(answer.filter(({ role }) => role === 'moves')).at(0) ?? [];
  const words = movesOf(list);
  if (words.length < 2) return undefined;
  const path = pathOf(list.some(hasDirection) ? words.filter(isDirection) : words, list[0].line);
  return [own, ...range(REACH * 2 + 1).map((step) => own + step - REACH)].find(
    (at) =>
      at in questions && 'goal' in questions[at] && follow(path, questions[at])[0].check.solves,
  );
}

/** A line that the other answers lack may stand for an answer. */
function firstUnlike(answers: readonly Answer[], boards: number): number {
  const leads = answers.map((answer) => answer.slice(0, Math.max(0, answer.findIndex(isSaid))));
  const all = answers.flat();
  const tail = all.slice(all.findLastIndex((each) => isSaid(each) && !isFinal(each)) + 1);
  const frame = [...leads[0], ...tail.filter((each) => !isSaid(each))].map(kindOf);
  const framing = new Set(frame);
  const shapes = answers.map((answer) => {
    const kinds = new Set(answer.filter(isSaid).map(({ role, label }) => `${role} ${label}`));
    return answer.some(isFinal) ? undefined : [...kinds].sort().join();
  });
  // A title such as `input3.txt:` shows by its number that one before it is left out.
  const numbers = answers.map(
    (answer) => /^\D+(\d+)(?!\d| moves| steps|\))[^:]*:/.exec(answer.find(isSaid)?.text ?? '')?.[1],
  );
  const model = shapes.find((shape) => shape !== undefined);
  // Bare lengths solve no board, so nothing else would show that a word above them is no title.
  if (model === 'number ' && leads[0].length > 0 && leads[0].length === boards - answers.length) {
    return 0;
  }
  return answers.findIndex(
    ([first], at) =>
      at > 0 &&
      ((shapes[at] ?? model) !== model ||
        Number(numbers[at]) > Number(numbers[at - 1]) + 1 ||
        first.gap > 0 !== answers[1][0].gap > 0 ||
        leads[at].length > Math.min(frame.length, leads[1].length) ||
        leads[at].some((each) => !framing.has(kindOf(each)))),
  );
}

/** A second list, or a bare number that does not count the moves, may be an answer of its own. */
function holdsTogether(answer: Answer): boolean {
  const lists = listsIn(answer.filter(({ role }) => role === 'moves'));
  const count = movesOf(lists.flat()).length;
  const numbers = answer.filter((each) => 'moves' in each).filter(isBare);
  return numbers.length > 0 ? numbers.some(({ moves }) => moves[0] === count) : lists.length < 2;
}

function cutUp(all: Answer, joins: Joins): Answer[] {
  const cuts = [0];
  let [said, since]: [Answer, number] = [[], 0];
  all.forEach((each, at) => {
    if (!isSaid(each)) return;
    // What follows on the line of the last statement stays with that one.
    const lead = all.slice(since, at + 1).filter(({ line }) => line !== said.at(-1)?.line);
    const gap = lead.reduce((most, other) => Math.max(most, other.gap), 0);
    const isTitled = lead.some(({ role }) => role === 'prose' || role === 'heading');
    const isInPath = isPlaced(each) && each.place === said.at(-1)?.place;
    const isFree = said.length > 0 && lead.length > 0 && !isInPath;
    if (isFree && !joins(said, each, gap || Number(isTitled), cuts.length - 1)) {
      cuts.push(at + 1 - lead.length);
      said = [];
    }
    said.push(each);
    since = at + 1;
  });
  return cuts.map((from, at) => all.slice(from, cuts.at(at + 1)));
}

/** An answer says each kind of thing once, so the next begins where a kind comes again. */
export function cutByKind(all: Answer, questions: Questions): Answer[] {
  const hasFigures = all.some(hasDirection);
  const figuresLead = isBare(all.find(isSaid)) && !isBare(all.findLast(isSaid));
  return cutUp(all, (said, next, gap, at) => {
    const last = said.findLast(({ role }) => role !== 'board') ?? said[0];
    if (isFinal(next)) return said.length < 3 && said.every(({ role }) => role === 'board');
    if (isFinal(last)) return false;
    if (hasFigures && isBare(next)) return !figuresLead || isBare(last);
    const head = said.slice(0, MOST_KINDS);
    const isNew = !head.some((each) => kindOf(each) === kindOf(next));
    if (isNew || !('moves' in last && 'moves' in next && carriesOn(last, next))) return isNew;
    if (isStep(last) && isStep(next) && (next.role === 'moves' || next.step)) {
      // Two single moves are two answers only where each of the two boards needs just one.
      if (said.length === 1) return !questions.slice(at, at + 2).every(isOneMoveAway);
      return gap === 0 || last.gap > 0;
    }
    const isLabelled = head.some(({ role, label }) => role === 'moves' && label);
    return gap === 0 && (isLabelled || last.text.endsWith(','));
  });
}

function isOneMoveAway(question: Question | Refusal): boolean {
  return 'goal' in question && manhattanDistance(question.board, question.goal) === 1;
}
