import { type Board, isSameBoard, isSameSize } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import { movableTiles, moveTile } from '../engine/moves';
import { counted } from '../engine/words';
import { withoutComments } from './comments';
import { type MoveList, readMoveLists } from './readMoveLists';
import { type Guess, isBoard } from './reader/guess';
import { guessesIn } from './reader/guesses';
import { refusal } from './reader/problem';
import { formatSize } from './size';
import { blanked, plainText } from './text';

type WrittenAnswer =
  | { readonly kind: 'claim' }
  | { readonly kind: 'boards'; readonly boards: readonly Board[] }
  | { readonly kind: 'moves'; readonly lists: readonly MoveList[] };

const CLAIM =
  /\b(?:unsolvable|insoluble|impossible|no (?:\w+ )?solutions?|not (?:be )?solv(?:able|ed)|can(?:no|')t be solved|solution does not exist)\b(?!\W{1,4}(?:false|no)\b)|\bsolvable\W{1,4}(?:false|no)\b/i;

/** An answer that has no board this near its start is not made of boards. */
const OPENING = 20_000;
/** A depth-first search may print all 181,440 positions of the 3×3. */
const MOST_BOARDS = 200_000;

/**
 * What an answer says, before anything is judged.
 * @param only The one kind to look for.
 * @throws IllegalArgumentError when it cannot be read, or is too long.
 */
export function readAnswer(
  written: string,
  start: Board,
  only?: WrittenAnswer['kind'],
  firstLine = 1,
): WrittenAnswer {
  const text = plainText(written);
  const { boards, rest } = takeBoards(text, start, firstLine);
  const last = boards.at(-1);
  // An answer may repeat the start and the goal before its moves.
  const isWalk =
    boards.length > 2 ||
    (last && movableTiles(start).some((tile) => isSameBoard(moveTile(start, tile), last)));
  if (only === 'boards' && !last) throw new IllegalArgumentError('The answer has no boards.');
  if (only === 'boards' || (isWalk && !only)) return { kind: 'boards', boards };

  const prose = withoutComments(rest);
  if (only !== 'moves' && CLAIM.test(prose)) return { kind: 'claim' };
  if (only === 'claim') {
    throw new IllegalArgumentError('The answer does not say that there is no solution.');
  }
  const lists = readMoveLists(prose, firstLine);
  return lists.length === 0 && last && !only
    ? { kind: 'boards', boards }
    : { kind: 'moves', lists };
}

/** The boards of the start's size, and the text without them. */
function takeBoards(
  text: string,
  start: Board,
  firstLine: number,
): { boards: Board[]; rest: string } {
  const opening = [...guessesIn(text.slice(0, OPENING), firstLine)];
  if (!opening.some(({ outcome }) => isBoard(outcome))) return { boards: [], rest: text };
  const boards: Board[] = [];
  const kept: string[] = [];
  let [since, count] = [0, 0];
  let misfit: Guess | undefined;
  let layout: Guess['layout'];
  for (const guess of guessesIn(text, firstLine)) {
    const { outcome, from, to } = guess;
    if (!guess.minor && ++count > MOST_BOARDS) {
      throw new IllegalArgumentError(
        `The answer is over the limit of ${counted(MOST_BOARDS, 'board')}.`,
      );
    }
    if (guess.game) continue; // Its moves are a labelled path like any other.
    if (isBoard(outcome) && isSameSize(outcome, start)) {
      boards.push(outcome);
      layout = guess.layout;
      if (to > since) {
        kept.push(text.slice(since, from), blanked(text.slice(Math.max(from, since), to)));
      }
      if (guess.headed) {
        kept[kept.length - 2] = kept[kept.length - 2].replace(/\d[\d ]*\s*$/, blanked);
      }
      since = Math.max(since, to);
      continue;
    }
    // A flat list among boards in rows is a list of tiles.
    const isList = guess.layout === 'flat' || guess.layout === 'indexed';
    if (!guess.minor && (!isList || layout === 'flat')) misfit ??= guess;
  }
  if (
    misfit &&
    (boards.length > 1 || (isBoard(misfit.outcome) && misfit.outcome.tiles.length > 6))
  ) {
    const { outcome, line } = misfit;
    const sizes = (board: Board): string =>
      `It is ${formatSize(board)}, but the puzzle is ${formatSize(start)}.`;
    throw new IllegalArgumentError(
      refusal(line, isBoard(outcome) ? sizes(outcome) : outcome()).message,
    );
  }
  return { boards, rest: kept.join('') + text.slice(since) };
}
