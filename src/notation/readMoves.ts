import { IllegalArgumentError, quote } from '../engine/errors';
import type { Direction } from '../engine/moves';
import { counted } from '../engine/words';
import { withoutComments } from './comments';
import { plainText } from './text';

const MAX_MOVES = 1_000_000;

/** One entry for each single-tile move. At most one of the two lists has any. */
export interface WrittenMoves {
  readonly tiles: number[];
  /** As written: whether the tile or the blank goes that way is not yet known. */
  readonly directions: Direction[];
}

const NAMES: Readonly<Record<Direction, readonly string[]>> = {
  U: ['up', 'u', 'north', '↑'],
  D: ['down', 'd', 'south', '↓'],
  L: ['left', 'l', 'west', '←'],
  R: ['right', 'r', 'east', '→'],
};
const DIRECTION_BY_NAME = new Map(
  (['U', 'D', 'L', 'R'] as const).flatMap((way) => NAMES[way].map((name) => [name, way] as const)),
);
const MOVE = new RegExp(`(${[...DIRECTION_BY_NAME.keys()].join('|')})(\\d*)`, 'giy');

const WORD = /[^\s,;|/[\](){}"'`]+/g;
/** Arrows and dashes between moves, a full stop, and the enum in `Direction.UP`. */
const PUNCTUATION = /[-=]?>|(?<=\w)-(?=\w)|-(?!\d)|\.(?!\w)|\b(?:dir|direction|move|action)s?\./gi;
const FILLER = /^(?:move|slide|tile|blank|then|and)$/i;
/** `2.`, `2)` or `Step 2:`, before the move on a line. */
const NUMBERING = /^\s*(?:(?:move|step) ?)?\d+[.):](?=\s+\S|[a-z])/i;
/** `(52 moves)`. */
const REMARK = /\(\d+ (?:moves?|steps?)\)/gi;

export function readMoves(text: string): WrittenMoves {
  const moves: WrittenMoves = { tiles: [], directions: [] };
  const lines = withoutComments(plainText(text)).split('\n');
  const first = lines.findIndex((line) => line.trim() !== '');
  lines.forEach((line, index) => {
    const bare = (index === first ? withoutLabel(line) : line).replace(NUMBERING, '');
    for (const [word] of withoutPunctuation(bare).matchAll(WORD)) {
      if (!FILLER.test(word)) addWord(moves, word, index + 1);
    }
  });
  return moves;
}

/** Drops `Solution:` or `path =`, but nothing that could be moves. */
function withoutLabel(line: string): string {
  const end = line.search(/:|=(?!>)/) + 1;
  const [word = ''] = line.slice(0, end).match(WORD) ?? [];
  return /^\d/.test(word) || spellsMoves(word.replace(':', '')) ? line : line.slice(end);
}

function withoutPunctuation(line: string): string {
  const bare = line.replace(REMARK, ' ').replace(PUNCTUATION, ' ');
  // In `4 → 3` and `up → left`, the arrow only leads to the next move.
  const isSpelledInArrows = /^[^\w↑↓←→]*[↑↓←→]/.test(bare) && !/[a-z]/i.test(bare);
  return isSpelledInArrows ? bare : bare.replaceAll('→', ' ');
}

function spellsMoves(word: string): boolean {
  return word.replace(MOVE, '') === '';
}

function addWord({ tiles, directions }: WrittenMoves, word: string, line: number): void {
  const refuse = (cause: string): never => {
    throw new IllegalArgumentError(`${quote(word)} on line ${line} ${cause}.`);
  };
  const makeRoom = (count: number): void => {
    if (tiles.length + directions.length + count <= MAX_MOVES) return;
    refuse(`takes the solution over the limit of ${counted(MAX_MOVES, 'move')}`);
  };

  if (/^\d{1,9}$/.test(word)) {
    makeRoom(1);
    tiles.push(Number(word));
  } else if (spellsMoves(word)) {
    for (const [, name, digits] of word.matchAll(MOVE)) {
      const count = digits ? Number(digits) : 1;
      const direction = DIRECTION_BY_NAME.get(name.toLowerCase());
      if (!direction || count === 0) return refuse('has a move of no tiles');
      makeRoom(count);
      for (let i = 0; i < count; i++) directions.push(direction);
    }
  } else {
    refuse('is not a move: write tile numbers, or directions such as R3UL or left, up');
  }
  if (tiles.length > 0 && directions.length > 0) {
    refuse('mixes tile numbers with directions: write one or the other');
  }
}
