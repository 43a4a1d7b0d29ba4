// Accounts for a text of answers: every board and every part of a line becomes a statement.

import { BLANK, type Board, isSameSize, transposed } from '../../engine/board';
import { withoutComments } from '../comments';
import { hasDirection, loneMove, overLimit } from '../moveWords';
import { type Guess, isBoard } from '../reader/guess';
import { FORMS_LIMIT, guessesIn } from '../reader/guesses';
import { withoutMarkup } from '../reader/markup';
import { type ReadOptions, refusal } from '../reader/problem';
import { MAX_MOVES } from '../slides';
import { type LineAt, blanked, lineCounter, plainText } from '../text';
import { type Part, partsOf } from './parts';
import { withRowsAsHeadings } from './rows';

/** `gap` counts the empty lines above it. Inside a path of boards, `place` says whose path it is. */
export type Statement = Part & { readonly line: number; readonly gap: number; place?: number };

type Found = Part & { readonly from: number; readonly line: number };

/** A long answer that has no board in this many characters is not searched for more. */
const OPENING = 20_000;
/** A depth-first search may print all 181,440 positions of the 3×3. */
const MOST_BOARDS = 200_000;
/** The limit for lines that hold more than one bare move, which take far longer to read. */
const MOST_LINES = 100_000;
/** The marks of a quotation, of a list, and of a Markdown heading above an answer. */
const MARKS =
  /^(?:> ?){1,9}|^ {0,9}[*•] (?=[a-z]|\d+$)|^#{2,6} |^# ?(?=(?:test|case|puzzle|board|problem) ?#?\d)/gim;
/** The source lines and the error under Python's `Traceback`, which stands for them all. */
const TRACEBACK = /\n(?<=^Traceback .{0,40}\n)(?:[ \t].*\n){0,9999}.*/gm;
const BARE_VALUE = /^(?!.*[:=№])(?:[\W\d]*$|\W*(?:[udlr]+|up|down|left|right)\b)/i;
const LABEL = /^(?!.*solvable)[^\d:]{1,60}:$/i;
const COMMENT_MARK = /[#/*%!]/g;
/** A board's size, on the line above it. */
const SIZE = /(?<=(?:^|\n)[ \t]{0,40})(\d+)(?: \1)?\s{0,99}$/;
/** Here `#` means "number", and starts no comment. */
const NUMBER_SIGN =
  /#(?=\d+\b)(?<=^ {0,9}#|(?:test|case|puzzle|board|problem|move|step|solution|run) ?#)|#(?= ?(?:of )?(?:moves|steps) ?[:=])/gim;

/** @throws IllegalArgumentError when it is no text, or is too long. */
export function readStatements(
  written: string,
  starts: readonly (Board | undefined)[],
  { firstLine = 1, columns }: ReadOptions,
): Statement[] {
  const plain = withRowsAsHeadings(plainText(written), starts);
  const text = withoutMarkup(
    plain.replace(MARKS, blanked).replace(TRACEBACK, blanked).replace(NUMBER_SIGN, '№'),
  );
  const bare = withoutComments(text);
  const lineAt = lineCounter(plain, firstLine);
  const { boards, rest } = takeBoards(text, bare, starts, lineAt, columns);
  const highestTile = Math.max(1, ...new Set(starts.map((start) => start?.tiles.length ?? 0))) - 1;
  const statements: Statement[] = [];
  // A line is read more than once, so there is room for more than the limit of a path.
  const room = { directions: MAX_MOVES * 4 };
  let [worded, gap, run, next, label] = [0, 0, 0, 0, ''];
  const add = (part: Part, line: number): void => {
    if (part.role === 'prose' && !/[\p{L}\d…]|\.{3}/u.test(part.text)) return;
    statements.push(Object.assign(part, { line, gap }));
    [gap, run] = [0, 'moves' in part ? run + 1 : 0];
  };
  for (let from = 0, end; from < rest.length; from = end) {
    end = rest.indexOf('\n', from) + 1 || rest.length;
    const [words, line] = [rest.slice(from, end).trim(), lineAt(from)];
    const [whole, uncommented] = [text.slice(from, end), bare.slice(from, end)];
    const last = statements.at(-1);
    // A run of far more moves than boards can only be one long path, which must be quick to read.
    const lone = run > starts.length + 1000 ? loneMove(words) : undefined;
    if (last && 'moves' in last && !last.label && typeof lone === typeof last.moves[0] && lone) {
      if (last.moves.push(lone) > MAX_MOVES + 1) throw overLimit(line);
    } else if (words !== '') {
      // A label that ends its line belongs to the numbers or the moves below it.
      const labelled = BARE_VALUE.test(words) ? label + words : words;
      if (labelled !== words) gap += statements.pop()?.gap ?? 0;
      const parts = partsOf({ whole: labelled, line, highestTile, room }, MOST_LINES + 1);
      if ((worded += parts.length) > MOST_LINES) throw overLimit(line, MOST_LINES, 'line');
      for (const part of parts) add(part, line);
    } else if (whole.trim() === '') {
      gap++;
    }
    // A comment is never the answer, but a path in it may contradict a length.
    if (whole !== uncommented && worded++ < MOST_LINES) {
      const remark = whole.replace(uncommented.trim(), '').replace(COMMENT_MARK, ' ').trim();
      const parts = partsOf({ whole: remark, line, highestTile, room }, MOST_LINES);
      if (parts.some(mayBePath)) add({ role: 'aside', text: remark, label: 'comment' }, line);
    }
    label = statements.at(-1)?.text === words && LABEL.test(words) ? words : '';
    for (; boards[next]?.from < end; next++) add(boards[next], boards[next].line);
  }
  return statements;
}

/** Numbers with a blank among them are a board. */
function mayBePath(part: Part): boolean {
  if ('moves' in part) return hasDirection(part) || !part.moves.includes(BLANK);
  return ['wordy', 'aside', 'unexplained'].includes(part.role);
}

/** The boards of a text, sound or broken, and the text without them and its comments. */
function takeBoards(
  text: string,
  bare: string,
  starts: readonly (Board | undefined)[],
  lineAt: LineAt,
  columns?: boolean,
): { boards: Found[]; rest: string } {
  const guess = (length: number): Iterable<Guess> => guessesIn(bare.slice(0, length), lineAt);
  const { characters, numbers } = FORMS_LIMIT;
  // A text may hold more moves than the board reader accepts, so a long one must show boards in its
  // opening. A very long one needs three, since two may be just the start and the goal.
  const least = text.length > characters ? 3 : text.length > numbers ? 1 : 0;
  const opening = least > 0 ? [...guess(OPENING)] : [];
  const isWhole = opening.filter(({ outcome }) => isBoard(outcome)).length >= least;

  const boards: Found[] = [];
  const kept: string[] = [];
  let [since, hasLists, hasWords] = [0, false, false];
  for (const each of isWhole ? guess(text.length) : opening) {
    const { outcome, from, to, line, layout } = each;
    const written = text.slice(from, to);
    const [hasBlank, isWord] = [/\b0\b/.test(written), /^\w+$/.test(written)];
    if (isBoard(outcome)) {
      const board = columns && layout ? transposed(outcome) : outcome;
      // Tile numbers, such as `4 3 2 1`, can happen to make a smaller board without a blank.
      if (!hasBlank && !starts.some((start) => start && isSameSize(start, board))) continue;
      boards.push({ text: '', label: '', role: 'board', board, from, line });
      [hasLists, hasWords] = [layout === 'flat', isWord];
    } else {
      // A flat list is a list of tiles, unless the boards are flat too and it has a blank.
      const isPath = layout && layout !== 'nested' && !(hasLists && hasBlank);
      // Likewise one long number is a statistic, unless the boards are single words too.
      if (boards.length === 0 || isPath || (isWord && !hasWords)) continue;
      // Among boards, a grid with as many cells is one too, however little of it is right.
      const cells = written.match(/\d+|\p{L}+/gu)?.length;
      const isGrid = starts.some((start) => start?.tiles.length === cells);
      if (!isGrid && (each.minor || outcome.wholeness() < 2 / 3)) continue;
      const cause = refusal(line, outcome.describe()).message;
      boards.push({ text: '', label: '', role: 'unexplained', cause, of: 'boards', from, line });
    }
    if (boards.length > MOST_BOARDS) throw overLimit(line, MOST_BOARDS, 'board');
    const lead = bare.slice(since, from);
    kept.push(each.headed && !each.count ? lead.replace(SIZE, blanked) : lead);
    kept.push(blanked(bare.slice(Math.max(from, since), to)));
    since = Math.max(since, to);
  }
  return { boards, rest: kept.join('') + bare.slice(since) };
}
