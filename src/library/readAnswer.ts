import { type Board, isSameSize, transposed } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import { counted } from '../engine/words';
import { withoutComments } from '../notation/comments';
import { type MovePaths, readPaths } from '../notation/readPaths';
import { type Guess, isBoard } from '../notation/reader/guess';
import { FORMS_LIMIT, guessesIn } from '../notation/reader/guesses';
import { withoutMarkup } from '../notation/reader/markup';
import { type ReadOptions, refusal } from '../notation/readPositions';
import { formatSize } from '../notation/size';
import { blanked, lineCounter, plainText } from '../notation/text';

/** Everything in a text that could be its answer. The judge decides which of it is. */
export interface WrittenAnswer extends MovePaths {
  /** The boards in the text that have the same size as the start. */
  readonly boards: readonly Board[];
  /** The error message for the first board that is broken or has another size. */
  readonly misfit?: string;
  readonly saysUnsolvable: boolean;
}

const CLAIM =
  /\b(?:unsolvable|insoluble|impossible|no (?:\w+ )?solutions?|not (?:be )?solv(?:able|ed)|can(?:no|')t be solved|solution does not exist)\b(?!\W{1,4}(?:false|no)\b|: ?0\b)|\bsolvable\W{1,4}(?:false|no)\b/i;
/** A line such as `No shorter solution exists` compares solutions, and does not deny them. */
const COMPARISON =
  /^(?=.*\b(?:shorter|better|faster|fewer|less|other|cheaper|improve|beat)\b).*/gim;
/** An answer that has no board in this many characters is not made of boards. */
const OPENING = 20_000;
/** A depth-first search may print all 181,440 positions of the 3×3. */
const MOST_BOARDS = 200_000;

/** @throws IllegalArgumentError when it is no text, or is too long. */
export function readAnswer(written: string, start: Board, options: ReadOptions): WrittenAnswer {
  // An answer that is quoted, or set as a list, is still the answer.
  const text = plainText(written).replace(/^(?:> ?){1,9}/gm, blanked);
  const { rest, ...boards } = takeBoards(text, start, options);
  const prose = withoutComments(
    rest.replace(/^ *[*•] /gm, '').replace(/^ *(?:case )?#(?=\d+\b)/gim, 'Case '),
  );
  const saysUnsolvable = CLAIM.test(prose) && CLAIM.test(prose.replace(COMPARISON, ''));
  return { ...boards, saysUnsolvable, ...readPaths(prose, start.tiles.length - 1, options) };
}

/** The boards of the start's size, and the text without them. */
function takeBoards(
  plain: string,
  start: Board,
  { firstLine = 1, columns }: ReadOptions,
): Pick<WrittenAnswer, 'boards' | 'misfit'> & { rest: string } {
  const text = withoutMarkup(plain);
  const guess = (part: string): Iterable<Guess> =>
    guessesIn(part, withoutComments(part), lineCounter(plain, firstLine));
  const opening = [...guess(text.slice(0, OPENING))];
  const valid = opening.filter(({ outcome }) => isBoard(outcome)).length;
  // Search a long text for boards only if its opening has some. A very long text needs three, since
  // two may be just the start and the goal above more moves than the board reader accepts.
  const isLong = text.length > OPENING && valid >= (text.length > FORMS_LIMIT.characters ? 3 : 1);

  const boards: Board[] = [];
  const kept: string[] = [];
  let since = 0;
  let misfit: string | undefined;
  let hasLists = false;
  let count = 0;
  for (const each of isLong ? guess(text) : opening) {
    const { outcome, from, to, line, layout } = each;
    if (each.game) continue; // Its moves are a labelled path like any other.
    if (!isBoard(outcome)) {
      // A flat list among boards in rows is a list of tiles.
      const isPath = (layout === 'flat' || layout === 'indexed') && !hasLists;
      const isBroken = boards.length > 0 && !isPath && !each.minor && outcome.wholeness() >= 2 / 3;
      if (isBroken) misfit ??= refusal(line, outcome.describe()).message;
      continue;
    }
    if (++count > MOST_BOARDS) {
      throw new IllegalArgumentError(
        `The answer is over the limit of ${counted(MOST_BOARDS, 'board')}.`,
      );
    }
    const board = columns && layout ? transposed(outcome) : outcome;
    if (isSameSize(board, start)) boards.push(board);
    // A few tile numbers, such as `4 3 2 1`, can happen to make a small board.
    else if (board.tiles.length <= 6) continue;
    else {
      misfit ??= refusal(
        line,
        `It is ${formatSize(board)}, but the puzzle is ${formatSize(start)}.`,
      ).message;
    }
    const lead = text.slice(since, from);
    kept.push(each.headed ? lead.replace(/\d[\d ]{0,9}\s{0,99}$/, blanked) : lead);
    kept.push(blanked(text.slice(Math.max(from, since), to)));
    [since, hasLists] = [Math.max(since, to), layout === 'flat'];
  }
  return { boards, misfit, rest: kept.join('') + text.slice(since) };
}
