// Chooses which list of moves in a text is the answer, and lists the ways to understand it.

import { BLANK } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import type { Direction } from '../engine/moves';
import { isDirection, refuseLength, refuseWord } from '../notation/moveWords';
import type { MovePath, MovePaths } from '../notation/readPaths';
import { MAX_MOVES } from '../notation/slides';

/** One entry for each single-tile move. With both lists, each tile comes with its direction. */
export interface MoveList {
  readonly tiles?: readonly number[];
  /** As written: whether the tile or the blank goes that way is not yet known. */
  readonly directions?: readonly Direction[];
}

export interface WrittenMoves extends Omit<MovePaths, 'paths'> {
  /** Each way to understand the moves, the likeliest first. It is empty if they cannot be read. */
  readonly lists: readonly MoveList[];
  /** The path that they come from, and the others in the text. */
  readonly path?: MovePath;
  readonly others: readonly MovePath[];
}

export function chooseMoves(
  { paths, doubt, isUnreadable }: MovePaths,
  highestTile: number,
): WrittenMoves {
  try {
    const all = paths.filter(({ moves }) => moves.length > 0);
    const path = choose(all);
    const lists = path ? listsOf(path, highestTile) : [];
    const others = all.filter((other) => other !== path);
    return { lists, path, others, isUnreadable, doubt: doubt ?? (path && doubtAbout(path)) };
  } catch (error) {
    // The text may still hold boards or a claim, which the judge can take instead.
    if (!(error instanceof IllegalArgumentError)) throw error;
    return { lists: [], others: [], doubt: error.message, isUnreadable: true };
  }
}

export function twoPaths(first: number, second: number): string {
  return `Lines ${Math.min(first, second)} and ${Math.max(first, second)} each start a list of moves: give one answer at a time.`;
}

function choose(paths: readonly MovePath[]): MovePath | undefined {
  const preferences = [
    ({ kind }: MovePath) => kind !== 'statistic',
    // A number alone beside other moves is their length, or some other figure.
    ({ moves }: MovePath) => moves.length > 1 || isDirection(moves[0]),
    ({ kind }: MovePath) => kind === 'named',
  ];
  const likely = preferences.reduce((rest, is) => (rest.some(is) ? rest.filter(is) : rest), paths);
  const path = likely.at(0);
  const moves = path?.moves.join();
  const rival = likely.find(
    (other) =>
      typeof other.moves.at(-1) === typeof path?.moves.at(-1) && other.moves.join() !== moves,
  );
  if (!path || !rival || path.kind === 'statistic') return path;
  throw new IllegalArgumentError(twoPaths(path.line, rival.line));
}

function doubtAbout({ kind, moves, line }: MovePath): string | undefined {
  if (kind === 'statistic') {
    return `The answer has no moves: the numbers on line ${line} look like statistics.`;
  }
  if (moves.length < 4 || !moves.includes(BLANK)) return undefined;
  return `The numbers from line ${line} on are neither whole boards nor moves, since the blank (0) is among them.`;
}

function listsOf(path: MovePath, highestTile: number): MoveList[] {
  const { moves, startsAlone, endsAlone, kind, meeting, line } = path;
  const directions = moves.filter(isDirection);
  const tiles = moves.filter((move) => typeof move === 'number');
  if (Math.max(directions.length, tiles.length - 1) > MAX_MOVES) {
    throw refuseLength(String(moves.at(-1)), line);
  }
  if (tiles.length === 0) return [{ directions }];
  if (directions.length === 0) {
    // A number before or after the tiles may be their count, or another figure on a line of its own.
    const isFigure = (at: number, isAlone?: boolean): boolean =>
      tiles.length > 1 &&
      (tiles.at(at) === tiles.length - 1 ||
        (isAlone === true && (tiles.at(at) ?? 0) > highestTile));
    const isNumbered = tiles.length > 3 && tiles.every((tile, at) => at % 2 || tile === at / 2 + 1);
    return [
      startsAlone &&
        (isFigure(0, true) || (kind === 'named' && tiles.length > 1)) &&
        tiles.slice(1),
      endsAlone && isFigure(-1, true) && tiles.slice(0, -1),
      tiles,
      !startsAlone && tiles.length > 3 && isFigure(0) && tiles.slice(1),
      isNumbered && tiles.filter((_, at) => at % 2 === 1),
    ].flatMap((each) => (each ? [{ tiles: each }] : []));
  }
  const skip = startsAlone && moves.length % 2 === 1 ? 1 : 0;
  const alternates = moves.every(
    (move, at) => at < skip || isDirection(move) === ((at - skip) % 2 === 1),
  );
  const lists: MoveList[] = [];
  if (alternates && tiles.length - skip === directions.length) {
    lists.push({ tiles: tiles.slice(skip), directions });
  }
  // The numbers may instead number the directions, or count them.
  const isNumbered = alternates && tiles.slice(skip).every((tile, at) => tile === at + 1);
  const fits = tiles[0] === directions.length;
  const isFirst = tiles[0] === moves[0] && (startsAlone || fits);
  const isLast =
    tiles[0] === moves.at(-1) &&
    (fits || (endsAlone && path.breaks.length + Number(startsAlone) > 0));
  if (isNumbered || (tiles.length === 1 && (isFirst || isLast))) lists.push({ directions });
  if (lists.length > 0) return lists;
  const cause =
    'mixes tile numbers with directions: write one or the other, or each tile before its direction';
  throw refuseWord(meeting?.word ?? '', meeting?.line ?? line, cause);
}
