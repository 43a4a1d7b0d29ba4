// Large files are long runs of valid boards in plain rows or lists, and this reads those quickly.
// It leaves everything else to the forms, which accept more but are slower.

import { MAX_SIDE } from '../../engine/board';
import type { LineAt } from '../text';
import type { Guess } from './guess';
import { boardOf } from './shapes';

const ROW = /(?:\d{1,9}|[_x])(?:[ \t,;]{1,9}(?:\d{1,9}|[_x])){1,400}|\d{9}/g;
const BETWEEN_BOARDS = /^[\s,;[\]{}()]+$/;
const BETWEEN_ROWS = /^(?: ?\/ ?|[ \t,;]*\n\s*)$/;
const BETWEEN_LISTS = /^\s*[\]})][\s,]*[[{(]\s*$/;
/** This many boards at each end of a run are left to the forms, which read headers and labels. */
const MARGIN = 8;
const ZERO = '0'.charCodeAt(0);

/** Rows that stand together and share no tile. */
interface Block {
  readonly from: number;
  to: number;
  readonly width: number;
  readonly tiles: number[];
  /** The text between the block before and this one. */
  readonly lead: string;
  readonly isList: boolean;
}

/**
 * The boards inside each long run of boards that have one size and only punctuation between them.
 * @param bare The same text without its comments, up to where the search ends.
 */
export function* plainBoards(
  text: string,
  bare: string,
  from: number,
  lineAt: LineAt,
): Generator<Guess> {
  let waiting: Guess[] = [];
  let count = 0;
  let last: Block | undefined;
  for (const block of blocksIn(text, bare, from)) {
    const isAlike = block.width === last?.width && block.tiles.length === last.tiles.length;
    const guess = isAlike && BETWEEN_BOARDS.test(block.lead) && guessOf(block, lineAt(block.from));
    last = block;
    if (!guess) [waiting, count] = [[], 0];
    else if (++count >= MARGIN) waiting.push(guess);
    const oldest = waiting.length > MARGIN && waiting.shift();
    if (oldest) yield oldest;
  }
}

function* blocksIn(text: string, bare: string, from: number): Generator<Block> {
  let block: Block | undefined;
  const rows = new RegExp(ROW);
  rows.lastIndex = from;
  for (let match; (match = rows.exec(bare));) {
    const [row, lead] = [numbersIn(match[0]), text.slice(block?.to ?? from, match.index)];
    const between = block?.isList ? BETWEEN_LISTS : BETWEEN_ROWS;
    const isNew = block?.width === row.length && !block.tiles.includes(row[0]);
    if (block && isNew && block.tiles.length < MAX_SIDE ** 2 && between.test(lead)) {
      for (const tile of row) block.tiles.push(tile);
      block.to = rows.lastIndex;
      continue;
    }
    if (block) yield block;
    const isList = /[[{(]/.test(lead);
    block = { from: match.index, to: rows.lastIndex, width: row.length, tiles: row, lead, isList };
  }
  if (block) yield block;
}

/** Reading character codes is several times quicker than splitting the row. */
function numbersIn(row: string): number[] {
  const numbers = [0];
  for (let at = 0, isApart = false; at < row.length; at++) {
    const digit = row[at] === '_' || row[at] === 'x' ? 0 : row.charCodeAt(at) - ZERO;
    const isDigit = digit >= 0 && digit <= 9;
    if (isDigit) numbers.push(isApart ? digit : (numbers.pop() ?? 0) * 10 + digit);
    isApart = !isDigit;
  }
  return numbers.length > 1 ? numbers : [...row].map(Number);
}

function guessOf({ from, to, width, tiles, isList }: Block, line: number): Guess | undefined {
  if (tiles.length > width) {
    const outcome = boardOf({ width, height: tiles.length / width }, tiles);
    return outcome && { outcome, from, to, line, layout: isList ? 'nested' : undefined };
  }
  const side = Math.floor(Math.sqrt(width));
  const isIndexed = !isList && width === side ** 2 + 1;
  const outcome = boardOf({ width: side, height: side }, isIndexed ? tiles.slice(1) : tiles);
  // Nine digits in one word are always read along the rows.
  const layout = isIndexed ? 'indexed' : to - from > width ? 'flat' : undefined;
  return side > 2 && outcome ? { outcome, from, to, line, layout } : undefined;
}
