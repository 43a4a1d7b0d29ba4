// Finds the lists of moves in an answer, among its titles and statistics.

import { IllegalArgumentError } from '../engine/errors';
import { counted } from '../engine/words';
import { MoveLine, type MoveWord, isDirection, loneMove, refuseWord } from './moveWords';
import { MAX_MOVES } from './slides';

/** One list of moves: those after a label, and those on the unlabelled lines under it. */
export interface MovePath {
  readonly line: number;
  /** Whether its label calls it a solution, or it looks like a statistic, or neither. */
  readonly kind: 'named' | 'statistic' | 'plain';
  readonly moves: MoveWord[];
  /** Where each further line starts. Lines in a run of one move each are not listed. */
  readonly breaks: { readonly index: number; readonly line: number }[];
  /** Whether its first and its last line hold one move or number, and no more. */
  startsAlone?: boolean;
  endsAlone?: boolean;
  /** The line where numbers and directions first meet, and the word there. */
  meeting?: { line: number; word: string };
}

export interface MovePaths {
  readonly paths: MovePath[];
  /** An error message for the first line that was skipped although it might have held moves. */
  doubt?: string;
  /** True when the text holds moves that cannot be read, and `doubt` says why. */
  isUnreadable?: boolean;
}

const PATH_LABEL = /path|solution|answer|moves|steps|actions|directions|tile|sequence|route|plan/i;
const STATISTIC =
  /\b(?:cost|length|count|number of|num|total|minimum|times?|seconds|nodes|expanded|visited|explored|depth|size|memory|ram)\b/i;
const TITLE =
  /\b(?:moves|steps?|solution|solved|answer|path|exercise|puzzle|problem|case|goal|start|done)\b/i;
/** `2.`, `2)` or `Step 2:`, before a move. */
const NUMBERING = /(?:^\s*|[\s,;])(?:(?:move|step) ?#?)?(\d+)[.):](?=\s+\S|[a-z])/gi;
const CASE_NUMBER = /^(?:case|test|puzzle|board|problem) ?#?\d+\b[:.)]?/i;
const MOVE_LABEL = /^\W*(?:move|step|tile|action|direction)\W*$/i;
/** The comma in `cost: 5, path: …`. */
const NEXT_FIELD = /,(?= ?["']?[a-z]\w{0,30}["']? ?[:=])/i;
const REMARK = /(?:[.;,] | \(| - )(?=\d+ [a-z]{4}|[a-z]{2,30}(?:\)| [a-z]))/i;
const ENCLOSED = /[[({][^[\](){}]*[\])}]|"[^"]*"|'[^']*'/g;
/** Directions with one wrong character among them, or a misspelt direction. */
const NEARLY_MOVE =
  /^(?=[udlr].)(?:[udlr\d]{1,999}.[udlr\d]*|d[own]{2}\w\w?|l[eft]{2}\w?|r[ight]{3}\w?)$/i;
/** The limit for lines that hold more than one bare move, which take far longer to read. */
const MOST_LINES = 100_000;
const TOO_MANY_LINES = `The answer is over ${counted(MOST_LINES, 'line')}; only bare moves may take more.`;
const NOT_A_MOVE = 'is not a move: write tile numbers, or directions such as R3UL or left, up';

/** A text that is too long, or has a typo among its moves, has no paths. */
export function readPaths(text: string, highestTile: number, { firstLine = 1 }): MovePaths {
  try {
    return pathsIn(text, highestTile, firstLine);
  } catch (error) {
    if (!(error instanceof IllegalArgumentError)) throw error;
    return { paths: [], doubt: error.message, isUnreadable: true };
  }
}

function pathsIn(text: string, highestTile: number, firstLine: number): MovePaths {
  const paths: MovePath[] = [];
  let current: MovePath | undefined;
  let doubtful: MoveLine | undefined;
  let skipped: MoveLine | undefined;
  let [room, line, worded, isInterrupted] = [MAX_MOVES * 2, firstLine, 0, false];
  for (let from = 0, end; from < text.length; from = end, line++) {
    end = text.indexOf('\n', from) + 1 || text.length;
    const written = text.slice(from, end).trim();
    if (written === '') continue;
    // This shortcut keeps an answer of a million lines, with one move on each, quick to read.
    const lone = current?.endsAlone && !isInterrupted && room > 0 ? loneMove(written) : undefined;
    if (current && lone !== undefined && typeof lone === typeof current.moves[0]) {
      current.moves.push(lone);
      room--;
      continue;
    }
    if (CASE_NUMBER.test(written)) current = undefined;
    for (const field of asLabelled(written).replace(CASE_NUMBER, '').split(NEXT_FIELD)) {
      if (++worded > MOST_LINES) throw new IllegalArgumentError(TOO_MANY_LINES);
      const [label, rest] = splitLabel(withoutNumbering(field));
      const whole = new MoveLine(rest, line, room);
      const read = whole.others.length > 0 ? beforeRemark(whole, rest) : whole;
      if (read.moves.length < whole.moves.length) doubtful ??= whole;
      room -= read.moves.length;
      if (read.others.length > 0) {
        const mayBe = mayBeMoves(read, label, rest);
        if (mayBe && hasTypo(read, rest)) throw refuseWord(read.others[0], line, NOT_A_MOVE);
        if (mayBe) doubtful ??= read;
        skipped ??= read;
        isInterrupted = true;
      } else if (label || read.moves.length > 0) {
        const kind = kindOf(label, read.moves, highestTile);
        // After a line of other words, a path continues only if it has one move on each line.
        const goesOn = !isInterrupted || (current?.endsAlone && isOneMove(read.moves));
        let path = !label && kind === 'plain' && goesOn ? current : undefined;
        if (!path) paths.push((path = { line, kind, moves: [], breaks: [] }));
        extend(path, read, isInterrupted);
        isInterrupted = kind === 'statistic' || (path.endsAlone === true && STATISTIC.test(label));
        if (!isInterrupted) current = path;
      }
    }
  }
  if (paths.every(({ moves }) => moves.length === 0)) doubtful ??= skipped;
  const doubt = doubtful && refuseWord(doubtful.others[0], doubtful.line, NOT_A_MOVE).message;
  return { paths, doubt };
}

/** The moves before a remark on the same line, as in `4 3 2 (optimal)`, or else the whole line. */
function beforeRemark(whole: MoveLine, text: string): MoveLine {
  const head = new MoveLine(text.split(REMARK, 1)[0], whole.line, MAX_MOVES * 2);
  const isClean = head.moves.length > 1 && !head.others[0] && !NEARLY_MOVE.test(whole.others[0]);
  return isClean ? head : whole;
}

function kindOf(label: string, moves: readonly MoveWord[], highestTile: number): MovePath['kind'] {
  const numbers = moves.filter((move) => typeof move === 'number');
  if (PATH_LABEL.test(label) && (moves.length > 0 || !STATISTIC.test(label))) return 'named';
  if (numbers.length < moves.length) return 'plain';
  const tooHigh = numbers.filter((number) => number > highestTile).length;
  const isFigures = tooHigh > 1 || (label !== '' && (moves.length < 2 || STATISTIC.test(label)));
  return isFigures ? 'statistic' : 'plain';
}

/** Tells a line of moves with other words in it from a title or a statistic. */
function mayBeMoves({ moves, others }: MoveLine, label: string, rest: string): boolean {
  if (label) return moves.length > 1 && (PATH_LABEL.test(label) || moves.some(isDirection));
  if (moves.length > Math.max(2, others.length)) return true;
  const isTitle = TITLE.test(rest) || STATISTIC.test(rest) || !/\w/.test(others[0]);
  return others.length === 1 && (moves.some(isDirection) || !isTitle);
}

/** A word before numbers is more likely the name of a statistic than a typo. */
function hasTypo({ moves, others: [word, second] }: MoveLine, text: string): boolean {
  return !second && (NEARLY_MOVE.test(word) || (moves.length > 2 && !text.trim().startsWith(word)));
}

function isOneMove(moves: readonly MoveWord[]): boolean {
  return moves.length === 1 || (moves.length === 2 && typeof moves[0] !== typeof moves[1]);
}

function extend(path: MovePath, { moves, line, lastMove }: MoveLine, isApart: boolean): void {
  if (moves.length === 0) return;
  const isAlone = isOneMove(moves);
  const index = path.moves.length;
  if (index > 0 && (isApart || !isAlone || !path.endsAlone)) path.breaks.push({ index, line });
  path.startsAlone ??= moves.length === 1;
  path.endsAlone = isAlone;
  for (const move of moves) {
    if (typeof move !== typeof (path.moves[0] ?? move)) path.meeting ??= { line, word: lastMove };
    path.moves.push(move);
  }
}

/** Gives a label to the list of moves in a test's assertion, and to the number in `9 moves`. */
function asLabelled(text: string): string {
  const lists = /assert|expect/i.test(text) ? text.match(ENCLOSED) : undefined;
  const list = lists?.findLast(
    (each) => /\w/.test(each) && !new MoveLine(each, 0, MAX_MOVES).others[0],
  );
  if (list) return `moves: ${list}`;
  return text.replace(/^(\d+) (?:moves|steps)\.?$/i, 'number of moves: $1');
}

/** Removes `1.`, `2.` and so on, also in mid-line, because an input box joins pasted lines. */
function withoutNumbering(text: string): string {
  let next: number | undefined;
  return text.replace(NUMBERING, (match, digits: string, index: number) => {
    if (index > 0 && Number(digits) !== next) return match;
    next = Number(digits) + 1;
    return ' ';
  });
}

/** Splits off a label such as `Solution:` or `path =`, unless the label itself could be moves. */
function splitLabel(text: string): [label: string, rest: string] {
  const end = text.replaceAll('=>', '->').replaceAll('=', ':').lastIndexOf(':');
  if (end < 0) return ['', text];
  const [label, rest] = [text.slice(0, end).replaceAll('_', ' '), text.slice(end + 1)];
  if (MOVE_LABEL.test(label)) return ['', rest];
  const isMoves =
    /^\W{0,99}(?:[udlr\d\s,]+|(?:up|down|left|right)\b.*)$/i.test(label) &&
    !/^\w$/.test(label.trim());
  return isMoves ? ['', text] : [label, rest];
}
