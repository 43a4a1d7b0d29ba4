// Splits a text of several answers into one answer for each board.

import type { Board } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import type { Goal } from '../engine/goal';
import { counted } from '../engine/words';
import type { Refusal } from '../notation/readPositions';
import { lineCounter, plainText } from '../notation/text';
import { type JudgeOptions, judge } from './judge';
import { readAnswer } from './readAnswer';
import type { Verdict } from './verdict';

export interface AnswerText {
  readonly text: string;
  readonly firstLine?: number;
}

type BoardAndGoal = { readonly board: Board; readonly goal: Goal };

/**
 * Answers may be separated by two empty lines, by one, or by a line break. The first of these that
 * gives one answer for each board is used.
 */
const SEPARATORS = [/\n(?:[ \t]*\n){2,}/g, /\n(?:[ \t]*\n)+/g, /\n/g];

/**
 * One answer for each board, or else the whole text as the one answer to the first board.
 * @throws IllegalArgumentError when the text holds several answers, but not one for each board.
 */
export function splitAnswers(
  questions: readonly (BoardAndGoal | Refusal)[],
  whole: AnswerText,
  options: JudgeOptions = {},
): AnswerText[] {
  const first = questions.find((question) => 'board' in question);
  // With one board, splitting could only improve an error message, so a long text is not split.
  if (!first || (questions.length === 1 && whole.text.length > 20_000)) return [whole];
  const verdictOn = (answer: AnswerText): Verdict | undefined =>
    unlessRefused(() => judge(first.board, first.goal, answer.text, options)[0]);
  const asOne = verdictOn(whole);
  if (asOne && questions.length === 1) return [whole];

  const text = plainText(whole.text);
  const splits = SEPARATORS.map((separator) =>
    answersIn({ ...whole, text }, separator, questions.length, first.board),
  );
  const matching = splits.find(({ length }) => length > 1 && length === questions.length);
  // One answer may happen to take as many lines as there are boards.
  const isSpread = matching && asOne?.check.solves && !verdictOn(matching[0])?.check.solves;
  if (matching && !isSpread) return matching;

  const answers = splits.find((each) => each.length > 1) ?? [];
  // If a single board's answer cannot be read, `judge` gives the better error message, so the text
  // is left whole. The exception is a text of several answers whose first one solves the board.
  const isOne = asOne
    ? isOneAnswer(asOne, whole, first.board)
    : questions.length === 1 && !(answers.length > 0 && verdictOn(answers[0])?.check.solves);
  if (answers.length === 0 || isSpread || isOne) return [whole];
  throw new IllegalArgumentError(
    `There are ${counted(answers.length, 'answer')} for ${counted(questions.length, 'board')}. ` +
      'Give one answer for each board, one a line or with empty lines between them.',
  );
}

/**
 * Whether the text reads as a single answer. Several answers read as one would soon make an illegal
 * move, pass the goal, or mix moves with claims.
 */
function isOneAnswer(
  { check, tiles, fault, passedGoalAt }: Verdict,
  { text }: AnswerText,
  board: Board,
): boolean {
  if (check.notation === 'boards') return tiles.length > 0;
  const hasClaim = check.notation === 'length' || readAnswer(text, board, {}).saysUnsolvable;
  return !hasClaim && !fault && passedGoalAt === undefined;
}

/** The parts of a text that hold an answer, even one with a typo. Titles and comments do not. */
function answersIn(
  whole: AnswerText,
  separator: RegExp,
  boards: number,
  board: Board,
): AnswerText[] {
  const parts = whole.text.split(separator);
  // This many parts must be the lines of one long answer, and reading each by itself would be slow.
  if (parts.length === 1 || parts.length > boards * 10 + 1000) return [];
  const lineAt = lineCounter(whole.text, whole.firstLine ?? 1);
  const ends = [...whole.text.matchAll(separator)].map(({ 0: gap, index }) => index + gap.length);
  return parts
    .map((text, at) => ({ text, firstLine: lineAt(at === 0 ? 0 : ends[at - 1]) }))
    .filter(({ text }) => text.trim() !== '' && holdsAnswer(text, board));
}

function holdsAnswer(text: string, board: Board): boolean {
  const { boards, misfit, saysUnsolvable, paths, isUnreadable } = readAnswer(text, board, {});
  const hasMoves = paths.some(({ kind, moves }) => kind !== 'statistic' && moves.length > 0);
  // An empty list answers a board that is already solved.
  const isEmptyList = /^\s*\[\s*\]\s*$/.test(text);
  return (
    hasMoves ||
    isEmptyList ||
    saysUnsolvable ||
    boards.length > 0 ||
    Boolean(misfit ?? isUnreadable)
  );
}

function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof IllegalArgumentError) return undefined;
    throw error;
  }
}
