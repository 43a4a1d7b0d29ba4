// Decides which of the numbers that make no sound board are reported. The rest are skipped.

import { BLANK, type Size, tryBoard } from '../../engine/board';
import type { LineAt } from '../text';
import { tileOf } from './cells';
import { type Guess, isBoard, wholenessOf } from './guess';
import type { Label } from './labels';
import { type Refusal, refusal } from './problem';

export interface Source {
  readonly text: string;
  /** The same text without its comments, or with nothing but them. */
  readonly bare: string;
  readonly lineAt: LineAt;
  /** What ends after this offset is left out, since it may have been cut off. */
  until: number;
}

/** The boards above and below some text. */
type Neighbours = (Guess | undefined)[];

/** Cells with only marks between them. A lone number, as in `Row 2`, is no part of a board. */
const RUN =
  /(?<![\w.]|\bin ?[[({])(?:(?:\d{1,2}|[_x*])[^\w.*[\](){}:]{1,9}){1,9999}(?:\d{1,2}|[_x*])(?!\w)/g;
const TATHAM_SEED = /(?<![^\s#"'])\d{1,2}(?:x\d{1,2})?(?:#|%23)\w+/i;
const SEED = "It is a seed for Tatham's generator; use its game ID.";
const NOT_WHOLE = 'It stands among boards, but is not a whole one; mend it, or make it a comment.';
const RUNS_ON = 'It runs into other numbers or words; write each board on lines of its own.';

const USUAL_SIZES = [3, 4, 5].map((side) => ({ width: side, height: side }));

/** What is left of a 3×3 after some damage. One typo also covers a board of 8 cells. */
const LEFT = { overHalf: 5 / 9, twoRows: 6 / 9, twoTypos: 7 / 9, oneTypo: 7 / 8 };

/** How complete numbers must be to be reported as a broken board. A clear label lowers the bar. */
export function leastWholeness(guess: Guess, { names, role, title }: Label, text: string): number {
  const isLabelled = role !== 'unclear' && (names === 'board' || role);
  if (isLabelled) return guess.minor && role !== 'goal' ? LEFT.twoTypos : LEFT.overHalf;
  if (guess.minor || (names === 'moves' && guess.layout)) return 1;
  const isBare = /(?:^|\n)[\s\d|,;]*$/.test(text.slice(Math.max(0, guess.from - 40), guess.from));
  return !isBare || names ? LEFT.oneTypo : title || guess.layout ? LEFT.twoTypos : LEFT.twoRows;
}

/** The last look at the text between two boards, so that no board is lost in what was skipped. */
export function lostBetween(source: Source, skipped: Guess[], around: Neighbours): Refusal[] {
  const from = around[0]?.to ?? 0;
  const between = source.bare.slice(from, around[1]?.from ?? source.until);
  if (!/\d/.test(between)) return [];
  const short = inList(source.text, skipped, around).map(({ line }) => refusal(line, NOT_WHOLE));
  const seed = TATHAM_SEED.exec(between);
  const beside = around.flatMap((guess) => (guess && isBoard(guess.outcome) ? guess.outcome : []));
  const sizes = [...USUAL_SIZES, ...beside];
  const first = seed?.index ?? boardWithin(between, sizes);
  if (first === undefined) return short;
  // Each line that holds a board is reported, so that the boards below it keep their places.
  const holding = [...between.matchAll(/.+/g)].filter(
    ([line]) => boardWithin(line, sizes) !== undefined,
  );
  const offsets = [first, ...holding.map(({ index }) => index)];
  const lines = new Set(offsets.map((offset) => source.lineAt(from + offset)));
  const lost = Array.from(lines, (line, at) => refusal(line, seed && at === 0 ? SEED : RUNS_ON));
  return [...short.filter(({ line }) => !lines.has(line)), ...lost].sort((a, b) => a.line - b.line);
}

/**
 * The numbers that stand in a list of one-line boards, where skipping them would shift the rest.
 * At either end of the list they may be moves or statistics, so there they need a blank.
 */
function inList(text: string, skipped: Guess[], around: Neighbours): Guess[] {
  const boards = around.filter((board) => board !== undefined);
  const written = ({ from, to }: Guess): string => text.slice(from, to);
  const wordsBefore = ({ from }: Guess): string =>
    text.slice(Math.max(0, from - 200), from).replace(/^[^]*\n|\P{L}+/gu, '');
  if (boards.length === 0 || boards.some((board) => written(board).includes('\n'))) return [];
  const labels = new Set(boards.map(wordsBefore));
  return skipped.filter((guess) => {
    const sharesLine = boards.some(({ line }) => line === guess.line);
    if (sharesLine || /\p{L}{2}/u.test(written(guess))) return false;
    const label = wordsBefore(guess);
    const isAlike = labels.size === 1 && labels.has(label);
    if (boards.length === 2) return isAlike || !label;
    return isAlike && !guess.minor && /\b0\b/.test(written(guess)) && wholenessOf(guess) > 1 / 3;
  });
}

/** Where a whole board of such a size hides: inside one run of numbers, or as one run above another. */
function boardWithin(text: string, sizes: readonly Size[]): number | undefined {
  const runs = Array.from(text.matchAll(RUN), ({ 0: run, index }) => {
    return { index, tiles: (run.match(/\d+|[_x*]/g) ?? []).map(tileOf) };
  }).filter(({ tiles }) => tiles.length > 2);
  const holdsBoard = ({ tiles }: (typeof runs)[number], y: number, size: Size): boolean => {
    const { width, height } = size;
    const fits = (cells: number[]): boolean => !!tryBoard(size, cells);
    // A count such as `0, 1, 2, … 20` begins with a board only by chance.
    const mayHold = tiles.includes(BLANK) && tiles.some((tile, x) => tile !== x);
    if (mayHold && tiles.some((_, x) => fits(tiles.slice(x, x + width * height)))) return true;
    if (isSeveral(tiles, width * height)) return true;
    return tiles.length === width && fits(runs.slice(y, y + height).flatMap((run) => run.tiles));
  };
  return runs.find((run, y) => sizes.some((size) => holdsBoard(run, y, size)))?.index;
}

/** Boards side by side hold each tile equally often, however their rows are mixed. */
function isSeveral(numbers: readonly number[], cells: number): boolean {
  const tiles = numbers.filter((tile) => tile !== BLANK);
  const count = tiles.length / (cells - 1);
  if (cells <= 4 || count < 2 || !Number.isInteger(count)) return false;
  return tiles.sort((a, b) => a - b).every((tile, x) => tile === Math.floor(x / count) + 1);
}
