// Joins the moves of one answer into paths, and tells the numbers among them from the tiles.

import { BLANK, type Board, range } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import { type Direction, OPPOSITE, canTileBeMoved, tileToward } from '../engine/moves';
import { counted } from '../engine/words';
import type { Statement } from '../notation/answer/statements';
import { type MoveWord, hasDirection, isDirection, overLimit } from '../notation/moveWords';
import { MAX_MOVES } from '../notation/slides';
import { type Claim, pathOf } from './follow';
import { isBare, isStep } from './kinds';

export type Moves = Extract<Statement, { moves: unknown }>;

const NUMBERED = /(?<![A-Z])[UDLR](?=(?:P|OWN|EFT|IGHT)?\d)/g;

/** Whether `next` may carry on a list: one move after another, or the next line of a long list. */
export function carriesOn(last: Moves, next: Moves): boolean {
  const isSameLabel = next.label === last.label || next.label === `${last.label}s`;
  if (next.label && (!isSameLabel || next.role === 'number')) return false;
  if (next.step !== undefined && next.step <= (last.step ?? -1)) return false;
  if (isStep(last) && isStep(next)) return true;
  if ((last.role === 'number' && last.label) || /\],?$|[)"]$/.test(last.text)) return false;
  return hasDirection(last) === hasDirection(next) && !next.label && next.line <= last.line + 1;
}

/** The lines of each list of moves. */
export function listsIn(answer: readonly Statement[]): Moves[][] {
  const lists: Moves[][] = [];
  for (const each of answer.filter((statement) => 'moves' in statement)) {
    const list = lists.at(-1);
    if (list && carriesOn(list[list.length - 1], each)) list.push(each);
    else lists.push([each]);
  }
  return lists;
}

/** A path may have a million moves, for which `flatMap` is many times slower. */
export function movesOf(list: readonly Moves[]): MoveWord[] {
  const all: MoveWord[] = [];
  for (const { moves } of list) for (const move of moves) all.push(move);
  return all;
}

/** Whether they are 1, 2, 3 and so on, perhaps from 0. */
export function isCounting(words: Moves['moves']): boolean {
  return words.every((word, at) => word === at + Math.min(Number(words[0]), 1));
}

/** What a list says, or nothing if its numbers are statistics. */
export function claimOf(list: readonly Moves[], start: Board): Claim | undefined {
  const isLone = list.length === 1 && list[0].role === 'number';
  const lines = isLone ? list : withoutFigures(list, start);
  if (lines.length === 0) return undefined;
  const [{ role, line, label }] = lines;
  const words = movesOf(lines);
  const directions = words.filter(isDirection);
  const numbers = words.filter((word) => typeof word === 'number');
  if (Math.max(directions.length, numbers.length) > MAX_MOVES) throw overLimit(line);
  const mayBeTwo = lines.length > 1;
  const path = (moves: MoveWord[]): Claim => ({ ...pathOf(moves, line), mayBeTwo });
  const count = (length: number): Claim => ({ notation: 'length', line, length });
  const [odd, even] = [0, 1].map((first) => words.filter((_, at) => at % 2 === first));

  if (directions.length > 0) {
    const alone = path(directions);
    if (odd.length === even.length && numbers.length === odd.length && even.every(isDirection)) {
      // In `2D`, the number may be a step, a tile or the blank, or count the moves that way.
      const counts = numbers.map((each) => Math.min(each, Math.max(start.width, start.height)));
      const repeated = path(directions.flatMap((way, at) => range(counts[at]).map(() => way)));
      // The first direction shows whether they are the tiles' or the blank's.
      const isTiles = tileToward(start, directions[0]) === numbers[0];
      const ways = directions.map((way) => (isTiles ? way : OPPOSITE[way]));
      const claim =
        isCounting(numbers) || !numbers.some(Boolean) ? alone : { ...path(numbers), ways };
      return { ...claim, rivals: [alone, repeated] };
    }
    const span = words.findLastIndex(isDirection) - words.findIndex(isDirection) + 1;
    if (span === directions.length && (numbers.length === 0 || numbers.includes(span))) {
      // In `U1 R2 D3`, each number may also be that of a step or a tile.
      const numbered = lines.flatMap(({ text }) => text.toUpperCase().match(NUMBERED) ?? []);
      return numbered.length > 1 ? { ...alone, rivals: [path(numbered as Direction[])] } : alone;
    }
    throw new IllegalArgumentError(
      `Line ${line} mixes numbers with ${counted(directions.length, 'direction')}: write only their count, or each tile before its direction.`,
    );
  }
  if (lines.length > 1 && lines.every(({ moves }) => moves.length === 2) && isCounting(odd)) {
    return path(even);
  }
  // On a small board, `5236` may be four tiles.
  const [tiles, digits] = [path(numbers), path([...numbers.join('')].map(Number))];
  if (isLone) return { ...count(numbers[0]), rivals: [tiles, digits] };
  if (label === 'tiles') return { ...tiles, rivals: [digits] };
  const rest = numbers.length - 1;
  const canStart = canTileBeMoved(start, numbers[0]);
  if (!label && !canStart && rest > 2 && numbers[0] === rest) return path(numbers.slice(1));
  // A few bare numbers are statistics if they are no tiles, or a column that cannot be played.
  const isTiles = numbers.every((number) => number > BLANK && number <= start.tiles.length);
  if (!label && rest < 3 && !(isTiles && (canStart || role === 'moves'))) return undefined;
  // One of a few numbers may be the length, and one at either end of a list may be a count.
  const figures = rest < 3 ? numbers.slice(0, canStart && role === 'moves' ? 1 : undefined) : [];
  const mayCount = (number: number): boolean => number === rest || number > start.tiles.length;
  const hasCount = mayCount(numbers[0]) || mayCount(numbers[rest]);
  return { ...tiles, mayBeTwo: mayBeTwo || hasCount, rivals: [...figures.map(count), digits] };
}

/** Leaves out the numbers above and below a list that are no tiles, or that count its moves. */
function withoutFigures(list: readonly Moves[], start: Board): Moves[] {
  const isTile = (each: Moves): boolean => !isBare(each) || +each.moves[0] < start.tiles.length;
  const lines = list.slice(list.findIndex(isTile), list.findLastIndex(isTile) + 1);
  const rest = lines.reduce((sum, { moves }) => sum + moves.length, -1);
  const isCount = (each?: Moves): boolean =>
    each?.role === 'number' && rest > 0 && each.moves[0] === rest;
  // In a column of tiles, a number that can be the first move is that move.
  const isColumn = lines.every(({ role }) => role === 'number');
  if (isCount(lines[0]) && !(isColumn && canTileBeMoved(start, rest))) return lines.slice(1);
  return isCount(lines.at(-1)) && !isColumn ? lines.slice(0, -1) : lines;
}
