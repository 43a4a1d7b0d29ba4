import { IllegalArgumentError, quote } from '../engine/errors';
import { DIRECTIONS, type Direction } from '../engine/moves';
import { counted } from '../engine/words';
import { MAX_MOVES } from './slides';

/** A number, or a direction as it is written, which may be the tile's or the blank's. */
export type MoveWord = number | Direction;

const NAMES: Readonly<Record<Direction, readonly string[]>> = {
  U: ['upwards', 'upward', 'up', 'u', 'north', '↑'],
  D: ['downwards', 'downward', 'down', 'd', 'south', '↓'],
  L: ['left', 'l', 'west', '←'],
  R: ['right', 'r', 'east', '→'],
};
const DIRECTION_BY_NAME = new Map(
  DIRECTIONS.flatMap((way) => NAMES[way].map((name) => [name, way] as const)),
);
const MOVE = new RegExp(`(${[...DIRECTION_BY_NAME.keys()].join('|')})([1-9]\\d*)?`, 'iy');

const WORD = /[^\s,;|/[\](){}"'`]+/g;
/** Ignored among moves: a first `Start` or `None`, bold, arrows, dashes, a stop, and `Direction.`. */
const PUNCTUATION =
  /^\W{0,9}(?:start|root|none|null)\W?(?:,|-+>| (?=[udlr]))|\*\*|[-=]?>|(?<=\w)-(?=\w)|-(?!\d)|(?<![\s.])\.+(?!\w)|\b(?:dir|direction|move|action)s?[._]|\bmove(?=up|down|left|right)/gi;
const FILLER =
  /^(?:mov(?:e[sd]?|ing)|slides?|push|tile|piece|blank|empty|space|then|and|to|the|go|goes)$/i;

/** How many more directions a text may spell out, since a word as short as `R999999` holds many. */
export interface Room {
  directions: number;
}

/** The moves in a line, and the words in it that are no moves. */
export function movesIn(
  text: string,
  { line, room }: { line: number; room: Room },
): { moves: MoveWord[]; others: string[] } {
  const bare = text.replace(PUNCTUATION, ' ');
  // In `4 → 3` and `up → left`, the arrow only leads to the next move.
  const arrowsAreMoves =
    /^[^\w↑↓←→]*(?:\d+ ?[↑↓←]|[↑↓←→]|\d+ ?→\W*$)|[↑↓←]/.test(bare) && !/[a-z]/i.test(bare);
  const moves: MoveWord[] = [];
  const others: string[] = [];
  const words = arrowsAreMoves ? bare : bare.replaceAll('→', ' ');
  WORD.lastIndex = 0;
  for (let word; (word = WORD.exec(words)?.[0]);) {
    const before = moves.length;
    const number = /^\d{1,9}/.exec(word)?.[0] ?? '';
    if (number) moves.push(Number(number));
    // A word is a number, directions such as `R3UL`, or both as in `4D`.
    let end = (MOVE.lastIndex = number.length);
    for (let match; (match = MOVE.exec(word)); end = MOVE.lastIndex) {
      const direction = DIRECTION_BY_NAME.get(match[1].toLowerCase());
      const count = Number(match[2] || 1);
      if ((room.directions -= count) < 0) throw overLimit(line);
      for (let pushed = 0; direction && pushed < count; pushed++) moves.push(direction);
    }
    if (end === word.length) continue;
    if (moves.length > before) moves.length = before;
    if (!FILLER.test(word)) others.push(word);
  }
  return { moves, others };
}

/** The move that a word stands for, if the word is exactly one number or one direction. */
export function loneMove(word: string): MoveWord | undefined {
  return /^\d{1,9}$/.test(word) ? Number(word) : DIRECTION_BY_NAME.get(word.toLowerCase());
}

export function hasDirection(part: { role: string; moves?: readonly MoveWord[] }): boolean {
  return part.moves?.some(isDirection) ?? false;
}

export function describeWord(word: string, line: number): string {
  return `${quote(word)} on line ${line} is not a move: write tile numbers, or directions such as R3UL or left, up.`;
}

export function overLimit(line: number, most = MAX_MOVES, noun = 'move'): IllegalArgumentError {
  return new IllegalArgumentError(
    `Line ${line} takes the answer over the limit of ${counted(most, noun)}.`,
  );
}

export function isDirection(move: MoveWord): move is Direction {
  return typeof move === 'string';
}
