import { IllegalArgumentError, quote } from '../engine/errors';
import { DIRECTIONS, type Direction } from '../engine/moves';
import { counted } from '../engine/words';
import { MAX_MOVES } from './slides';

/** A tile's number, or a direction as it is written, which may be the tile's or the blank's. */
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
const MOVE = new RegExp(`(${[...DIRECTION_BY_NAME.keys()].join('|')})(\\d*)`, 'iy');

const WORD = /[^\s,;|/[\](){}"'`]+/g;
/** Ignored among moves: `(52 moves)`, arrows, dashes, a full stop, `Direction.`, and `moves`. */
const PUNCTUATION =
  /\(\d+ (?:moves?|steps?)\)|[-=]?>|(?<=\w)-(?=\w)|-(?!\d)|\.(?!\w)|\b(?:dir|direction|move|action)s?\.|\b(?:moves|path|solution)(?= (?:up|down|left|right|to|[udlr]+)\b)/gi;
const FILLER = /^(?:moved?|slides?|push|tile|piece|blank|empty|space|then|and|to|the|go|goes)$/i;

/** The moves in one line, and the words in it that are no moves. */
export class MoveLine {
  readonly moves: MoveWord[] = [];
  /** The first few words that are no moves. */
  readonly others: string[] = [];

  /** The last word of the line that holds a move. */
  lastMove = '';

  /** @param room How many more moves and tiles the text may have. */
  constructor(
    text: string,
    readonly line: number,
    private readonly room: number,
  ) {
    const bare = text.replace(PUNCTUATION, ' ');
    // In `4 → 3` and `up → left`, the arrow only leads to the next move.
    const arrowsAreMoves =
      /^[^\w↑↓←→]*(?:\d+ ?[↑↓←]|[↑↓←→]|\d+ ?→\W*$)|[↑↓←]/.test(bare) && !/[a-z]/i.test(bare);
    const words = arrowsAreMoves ? bare : bare.replaceAll('→', ' ');
    WORD.lastIndex = 0;
    for (let match; this.others.length < 6 && (match = WORD.exec(words));) {
      if (!this.add(match[0]) && !FILLER.test(match[0])) this.others.push(match[0]);
    }
  }

  /** Adds a tile, directions such as `R3UL`, or both as in `4D`. False for any other word. */
  private add(word: string): boolean {
    const { moves } = this;
    const before = moves.length;
    const tile = /^\d{1,9}/.exec(word)?.[0] ?? '';
    if (tile) this.push(Number(tile), 1, word);
    for (MOVE.lastIndex = tile.length; MOVE.lastIndex < word.length;) {
      const match = MOVE.exec(word);
      const direction = match && DIRECTION_BY_NAME.get(match[1].toLowerCase());
      if (!direction) {
        moves.length = before;
        return false;
      }
      this.push(direction, match[2] ? Number(match[2]) : 1, word);
    }
    this.lastMove = word;
    return true;
  }

  private push(move: MoveWord, count: number, word: string): void {
    if (count === 0) throw refuseWord(word, this.line, 'has a move of no tiles');
    if (count > MAX_MOVES || this.moves.length + count > this.room) {
      throw refuseLength(word, this.line);
    }
    for (let pushed = 0; pushed < count; pushed++) this.moves.push(move);
  }
}

/** The move that a word stands for, if the word is exactly one tile number or one direction. */
export function loneMove(word: string): MoveWord | undefined {
  return /^\d{1,9}$/.test(word) ? Number(word) : DIRECTION_BY_NAME.get(word.toLowerCase());
}

export function refuseWord(word: string, line: number, cause: string): IllegalArgumentError {
  return new IllegalArgumentError(`${quote(word)} on line ${line} ${cause}.`);
}

export function refuseLength(word: string, line: number): IllegalArgumentError {
  return refuseWord(
    word,
    line,
    `takes the solution over the limit of ${counted(MAX_MOVES, 'move')}`,
  );
}

export function isDirection(move: MoveWord): move is Direction {
  return typeof move === 'string';
}
