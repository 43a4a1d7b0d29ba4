// Finds the moves of an answer among its titles and statistics.

import { IllegalArgumentError } from '../engine/errors';
import type { Direction } from '../engine/moves';
import { counted } from '../engine/words';
import {
  MoveLine,
  type MoveWord,
  isDirection,
  loneMove,
  refuseLength,
  refuseWord,
} from './moveWords';
import { MAX_MOVES } from './slides';

/** One entry for each single-tile move. With both lists, each tile comes with its direction. */
export interface MoveList {
  readonly tiles?: readonly number[];
  /** As written: whether the tile or the blank goes that way is not yet known. */
  readonly directions?: readonly Direction[];
}

/** A label's moves, with those on the plain lines under it. */
interface Path {
  readonly line: number;
  readonly isNamed: boolean;
  readonly moves: MoveWord[];
  /** Whether its first and its last line hold a number and nothing else. */
  startsAlone?: boolean;
  endsAlone?: boolean;
  /** The line where numbers and directions first meet, and the word there. */
  meeting?: { line: number; word: string };
}

const PATH_LABEL = /path|solution|answer|moves|steps|actions|directions|tile|sequence|route|plan/i;
const STATISTIC =
  /\b(?:cost|length|count|number of|num|total|minimum|time|seconds|nodes|expanded|visited|explored|depth|size|memory|ram)\b/i;
const TITLE =
  /\b(?:moves|steps|solution|solved|answer|path|exercise|puzzle|problem|case|goal|start|done)\b/i;
/** `2.`, `2)` or `Step 2:`, before a move. */
const NUMBERING = /(?:^\s*|[\s,;])(?:(?:move|step) ?#?)?(\d+)[.):](?=\s+\S|[a-z])/gi;
const MOVE_LABEL = /^\W*(?:move|step|tile|action|direction)\W*$/i;
/** The comma in `cost: 5, path: …`. */
const NEXT_FIELD = /,(?= ?["']?[a-z]\w{0,30}["']? ?[:=])/i;
/** Those with more than a bare move, which take far longer to read. */
const MOST_LINES = 100_000;
const NOT_A_MOVE = 'is not a move: write tile numbers, or directions such as R3UL or left, up';

/**
 * Each way to take the moves, the likeliest first. None when the text has no moves.
 * @throws IllegalArgumentError for a word among the moves that is not one, or too many moves.
 */
export function readMoveLists(text: string, firstLine: number): MoveList[] {
  const all = pathsIn(text, firstLine).filter(({ moves }) => moves.length > 0);
  // A number alone beside other moves is their length, or some other figure.
  const long = all.filter(({ moves }) => moves.length > 1 || isDirection(moves[0]));
  const likely = long.length > 0 ? long : all;
  const paths = likely.some((path) => path.isNamed)
    ? likely.filter((path) => path.isNamed)
    : likely;
  if (paths.length === 0) return [];
  const [path, ...others] = paths;
  const rival = others.find(({ moves }) => typeof moves.at(-1) === typeof path.moves.at(-1));
  if (rival && rival.moves.join() !== path.moves.join()) {
    throw new IllegalArgumentError(
      `Lines ${path.line} and ${rival.line} each start a list of moves: give one answer at a time.`,
    );
  }
  const lists = listsOf(path);
  if (lists.every((list) => (list.tiles ?? list.directions ?? []).length > MAX_MOVES)) {
    throw refuseLength(String(path.moves.at(-1)), path.line);
  }
  return lists;
}

function pathsIn(text: string, firstLine: number): Path[] {
  const paths: Path[] = [];
  let current: Path | undefined;
  let skipped: MoveLine | undefined;
  let room = MAX_MOVES * 2;
  let line = firstLine;
  let worded = 0;
  for (let from = 0, end; from < text.length; from = end, line++) {
    end = text.indexOf('\n', from) + 1 || text.length;
    const written = text.slice(from, end).trim();
    if (written === '') continue;
    if (current && room > 0 && extendByWord(current, written)) {
      room--;
      continue;
    }
    for (const field of written.split(NEXT_FIELD)) {
      if (++worded > MOST_LINES) {
        throw new IllegalArgumentError(
          `The answer is over ${counted(MOST_LINES, 'line')}; only bare moves may take more.`,
        );
      }
      const [label, rest] = splitLabel(withoutNumbering(field));
      const read = new MoveLine(rest, line, room);
      room -= read.moves.length;
      const words = label.replaceAll('_', ' ');
      const isFigure =
        STATISTIC.test(words) && !read.moves.some(isDirection) && read.moves.length < 2;
      const isNamed = label !== '' && !isFigure && PATH_LABEL.test(words);
      if (read.others.length > 0) {
        if (isTypo(read, label, rest, isNamed)) throw refuseWord(read.others[0], line, NOT_A_MOVE);
        skipped ??= read;
      } else if (label && !isFigure) {
        const path = { line, isNamed, moves: [] };
        extend(path, read);
        if (read.moves.length > 0 || isNamed) paths.push(path);
        if (read.moves.length > 1 || isNamed) current = path;
      } else if (!label && read.moves.length > 0) {
        if (!current) paths.push((current = { line, isNamed: false, moves: [] }));
        extend(current, read);
      }
    }
  }
  if (skipped && paths.every(({ moves }) => moves.length === 0)) {
    throw refuseWord(skipped.others[0], skipped.line, NOT_A_MOVE);
  }
  return paths;
}

/** A title or a statistic is skipped, but never a line of moves with a slip in it. */
function isTypo(
  { moves, others }: MoveLine,
  label: string,
  rest: string,
  isNamed: boolean,
): boolean {
  if (label) return isNamed && moves.length > 1;
  if (moves.length > 2 || (others.length === 1 && moves.some(isDirection))) return true;
  return others.length === 1 && !TITLE.test(rest) && !STATISTIC.test(rest);
}

function extend(path: Path, { moves, line, lastMove }: MoveLine): void {
  if (moves.length === 0) return;
  path.endsAlone = moves.length === 1 && !isDirection(moves[0]);
  path.startsAlone ??= path.endsAlone;
  for (const move of moves) {
    if (typeof move !== typeof (path.moves[0] ?? move)) path.meeting ??= { line, word: lastMove };
    path.moves.push(move);
  }
}

/** The quick way for a million lines that each hold one more move of the same kind. */
function extendByWord(path: Path, word: string): boolean {
  const move = loneMove(word);
  if (move === undefined || typeof move !== typeof path.moves[0]) return false;
  path.moves.push(move);
  path.endsAlone = !isDirection(move);
  return true;
}

/** An input box joins numbered lines, so a line may have many numbers, each one more. */
function withoutNumbering(text: string): string {
  let next: number | undefined;
  return text.replace(NUMBERING, (match, digits: string, index: number) => {
    if (index > 0 && Number(digits) !== next) return match;
    next = Number(digits) + 1;
    return ' ';
  });
}

/** Parts `Solution:` or `path =` from what follows, but nothing that could be moves. */
function splitLabel(text: string): [label: string, rest: string] {
  const end = text.search(/:|=(?!>)/);
  if (end < 0) return ['', text];
  const [label, rest] = [text.slice(0, end), text.slice(end + 1)];
  if (MOVE_LABEL.test(label)) return ['', rest];
  const isMoves =
    /^\W*(?:[udlr\d\s,]+|(?:up|down|left|right)\b.*)$/i.test(label) && !/^\w$/.test(label.trim());
  return isMoves ? ['', text] : [label, rest];
}

function listsOf({ moves, startsAlone, endsAlone, isNamed, meeting, line }: Path): MoveList[] {
  const directions = moves.filter(isDirection);
  const tiles = moves.filter((move) => typeof move === 'number');
  if (tiles.length === 0) return [{ directions }];
  if (directions.length === 0) {
    const mayBeLength =
      startsAlone && tiles.length > 1 && (isNamed || tiles[0] === tiles.length - 1);
    if (mayBeLength) return [{ tiles: tiles.slice(1) }, { tiles }];
    const isNumbered =
      tiles.length > 3 && tiles.every((tile, at) => at % 2 === 1 || tile === at / 2 + 1);
    return isNumbered ? [{ tiles }, { tiles: tiles.filter((_, at) => at % 2 === 1) }] : [{ tiles }];
  }
  if (tiles.length === 1) {
    const fits = tiles[0] === directions.length && tiles[0] > 1;
    const isFirst = tiles[0] === moves[0] && (startsAlone || fits);
    if (isFirst || (tiles[0] === moves.at(-1) && (endsAlone || fits))) return [{ directions }];
  }
  const skip = startsAlone && moves.length % 2 === 1 ? 1 : 0;
  const alternates = moves.every(
    (move, at) => at < skip || isDirection(move) === ((at - skip) % 2 === 1),
  );
  if (alternates && tiles.length - skip === directions.length) {
    const paired = { tiles: tiles.slice(skip), directions };
    const mayBeNumbered =
      directions.length > 1 && paired.tiles.every((tile, at) => tile === at + 1);
    return mayBeNumbered ? [paired, { directions }] : [paired];
  }
  const cause =
    'mixes tile numbers with directions: write one or the other, or each tile before its direction';
  throw refuseWord(meeting?.word ?? '', meeting?.line ?? line, cause);
}
