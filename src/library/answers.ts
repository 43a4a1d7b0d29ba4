// Shares out a text among the boards that it answers. No move is played for that, so a wrong answer
// cannot shift the others.

import { type Board, isSameBoard } from '../engine/board';
import { goalBoard } from '../engine/goal';
import { movableTiles, moveTile } from '../engine/moves';
import { type Statement, readStatements } from '../notation/answer/statements';
import type { ReadOptions } from '../notation/readPositions';
import { type Answer, type Questions, cutByKind, inOrder } from './answerOrder';
import { areOneMoveApart } from './boardPaths';
import { isFinal, isPlaced, isSaid, isStep, kindOf } from './kinds';

/**
 * The statements for each board: by their headings, else by the boards that they show, else in order.
 * @throws IllegalArgumentError when there are too many answers, or the text cannot be read at all.
 */
export function splitAnswers(
  questions: Questions,
  text: string,
  options: ReadOptions = {},
): Answer[] {
  const starts = questions.map((each) => ('board' in each ? each.board : undefined));
  const all = readStatements(text, starts, options);
  if (questions.length === 1) return [all];
  const answers = shareOut(all, questions);
  // A total that no other solution has is that of the whole run.
  const total = all.findLast(isSaid);
  if (total?.role !== 'length' || !/total/i.test(total.text)) return answers;
  const others = answers.filter((answer) => !answer.includes(total)).flat();
  const kinds = others.filter((each) => isSaid(each) && !isFinal(each)).map(kindOf);
  if (kinds.length === 0 || kinds.includes(kindOf(total))) return answers;
  return answers.map((answer) => answer.filter((each) => each !== total));
}

function shareOut(all: Answer, questions: Questions): Answer[] {
  placePaths(all, questions);
  const byKind = cutByKind(all, questions);
  const headings = all.filter((each) => each.role === 'heading').filter((each) => !isPlaced(each));
  const base = headings.some(({ value }) => value === 0) ? 0 : 1;
  const isHeaded =
    (headings.length > 1 || headings.length === byKind.length) &&
    headings.every(({ value }) => value - base < questions.length) &&
    all.slice(0, all.indexOf(headings[0])).every((each) => !isSaid(each) || each.role === 'board');
  const places = isHeaded
    ? new Map<Statement, number | undefined>(headings.map((each) => [each, each.value - base]))
    : new Map(byKind.map((answer) => [answer[0], answer.find(isPlaced)?.place]));
  if ([...places.values()].includes(undefined)) return inOrder(byKind, questions);
  const answers = questions.map((): Answer => []);
  let place: number | undefined;
  for (const each of all) {
    place = places.get(each) ?? place;
    if (place !== undefined) answers[place].push(each);
  }
  return answers;
}

/** Gives each path of boards, with all that stands inside it, the place of its start. */
function placePaths(all: Answer, questions: Questions): void {
  const keys = questions.map((each) => 'board' in each && each.board.tiles.join());
  const starts = new Map(keys.map((key, at) => [key, at]));
  // `meets`: its last board is the start of another, so the starts may just be this path's boards.
  let path: { last: Board; end: number; meets?: boolean } | undefined;
  let own = -1;
  // Of two equal boards, the one that is next in turn is meant, or else the present one.
  const placeOf = ({ tiles }: Board): number | undefined =>
    [own + 1, own].find((at) => keys[at] === tiles.join()) ?? starts.get(tiles.join());
  const isGoal = (board: Board, question = questions[own]): boolean =>
    own >= 0 && 'goal' in question && isSameBoard(board, goalBoard(question.board, question.goal));
  for (const [end, each] of all.entries()) {
    if (each.role !== 'board') continue;
    const { board } = each;
    const since = all.slice((path?.end ?? end) + 1, end + 1);
    const open = path && !isGoal(path.last) ? path : undefined;
    const isParted = since.some((one) => one.role === 'length' || ('moves' in one && !isStep(one)));
    const isNext = open && !isParted && (open.meets || areOneMoveApart(open.last, board));
    const near = (): number | undefined =>
      movableTiles(board)
        .map((tile) => placeOf(moveTile(board, tile)))
        .find((at) => at !== undefined);
    const goesOn = isNext || (open && isGoal(board));
    const place = goesOn ? undefined : (placeOf(board) ?? (isGoal(board) ? undefined : near()));
    const isNew = place !== undefined && (!open || place !== own);
    if (isNew) own = place;
    for (const other of isNew ? [each] : since) other.place = own;
    const meets = !isNew && (placeOf(board) ?? own) !== own && !isGoal(board);
    if (own >= 0) path = { last: board, end, meets };
  }
}
