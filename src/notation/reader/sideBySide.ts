import { BLANK, MAX_SIDE, range } from '../../engine/board';
import { blanked } from '../text';
import { ARROW, type Cells, WORD, cellsOf, countTiles, tilesIn } from './cells';
import { type Candidate, type Guess, type Role, guessFrom, isBoard } from './guess';
import { rolesIn } from './labels';
import type { Piece, Pieces } from './pieces';
import { fromRows, isLongList } from './shapes';

const NOT_CELLS = new RegExp(`${ARROW.source}|\\b[a-z][a-z ]{0,30}[:=]|\\b(?:in)?to\\b`, 'gi');
const NEXT_WORD = new RegExp(WORD);
const WIDE_GAP = /\S(?: {3}|\t\t|,,|;;)|[>|→⇒]|\d \d {2}\d \d/;

/** Reads boards that are printed side by side. If two, headings or an arrow mark the goal. */
export function sideBySide(first: Piece, pieces: Pieces, text: string): Candidate | undefined {
  const second = pieces(1);
  if (first.kind === 'list' || !second || !first.words[1] || !second.words[2]) return undefined;
  if (first.words.length > MAX_SIDE ** 2 || tilesIn([first, second]).size < 3) return undefined;
  if (first.whole && !hasMarkBetweenBoards(first, pieces)) return undefined;
  const lead =
    first.parting === 'none' ? '' : text.slice(Math.max(0, first.from - 200), first.from);
  const above = /\p{L}/u.test(lead) ? lead.split('\n').findLast((line) => /\p{L}/u.test(line)) : '';
  const headings = rolesIn(`${above} ${first.written}`).slice(-2);
  const hasGap = first.whole
    ? second.line === first.line + 1
    : WIDE_GAP.test(first.written.trim() + second.written.trim());
  if ((headings.length < 2 && !hasGap) || [first, second].every(isLongList)) return undefined;

  const third = pieces(2)?.line === second.line + 1 ? pieces(2) : undefined;
  const ruler = rulerOf([first, second, third ?? second].map(bare));
  for (let count = 2; count <= Math.min(ruler.length / 2, MAX_SIDE); count++) {
    const rows = ruler.length % count === 0 ? cutRows(pieces, ruler, count) : [];
    if (rows.length < 2) continue;
    const hasArrow = rows.some((_, y) => pieces(y)?.written.search(ARROW) !== -1);
    const told: Role[] = headings.length > 1 ? headings : hasArrow ? ['start', 'goal'] : [];
    const guesses = rows[0].map((_, x): Guess => {
      const own = rows.map((parts) => parts[x]);
      return { ...guessFrom(own, fromRows(own)), role: count === 2 ? told[x] : 'start' };
    });
    const broken = guesses.filter((guess) => !isBoard(guess.outcome)).length;
    const mayBeBroken = told.length > 0 || count > 2 ? 1 : 0;
    if (broken <= mayBeBroken) return { taken: rows.length, guesses, unproven: broken > 0 };
  }
  return undefined;
}

/** A line such as `2 8 3 | 1 2 3` is a board of two rows, unless it or one of the next is broken. */
function hasMarkBetweenBoards(first: Piece, pieces: Pieces): boolean {
  const hasMark = (piece?: Piece): piece is Piece => /[|;,]/.test(piece?.text ?? '');
  const isBroken = (piece?: Piece): boolean =>
    hasMark(piece) && (piece.whole ?? []).some((guess) => !isBoard(guess.outcome));
  const above = pieces(-1);
  const isInside = hasMark(above) && above.line === first.line - 1;
  return !isInside && hasMark(first) && [0, 1, 2].map(pieces).some(isBroken);
}

/** Where each cell of a full line ends. When blanks are gaps, the lines are laid over each other. */
function rulerOf(lines: readonly Cells[]): number[] {
  const texts = lines.map(({ text }) => text);
  const isFull = lines.some(({ tiles }) => tiles.includes(BLANK));
  const overlaid = range(isFull ? 0 : Math.min(2000, Math.max(...texts.map((t) => t.length))))
    .map((x) => (texts.some((text) => /\d/.test(text.charAt(x))) ? '0' : ' '))
    .join('');
  return [...texts, overlaid].map(endsOfWords).reduce((a, b) => (b.length > a.length ? b : a));
}

/** The lines of the first boards, each cut into `count` parts. */
function cutRows(pieces: Pieces, ruler: readonly number[], count: number): Cells[][] {
  const width = ruler.length / count;
  const rows: Cells[][] = [];
  for (let piece; rows.length < MAX_SIDE && (piece = pieces(rows.length));) {
    const { text, from, line, words } = bare(piece);
    const ends = words.length === ruler.length ? endsOfWords(text) : ruler;
    const cuts = [0, ...ends.filter((_, x) => (x + 1) % width === 0).slice(0, -1)];
    const parts = cuts.map((cut, x) => cellsOf(text.slice(cut, cuts[x + 1]), from + cut, line));
    // No tile comes twice in a board, so the next boards begin where the tiles repeat.
    const seen = tilesIn(rows.map(([left]) => left));
    const isNext = parts[0].tiles.filter((tile) => seen.has(tile)).length > 1;
    // A line that lacks the other boards' parts still counts if it continues the first board.
    const isFull = parts.every((part) => countTiles(part) >= width - 1);
    const carriesOn = parts[0].tiles.filter((tile) => tile >= 0 && tile <= seen.size + width);
    if (isNext || (!isFull && carriesOn.length < width)) break;
    rows.push(parts);
  }
  return rows;
}

function bare(piece: Piece): Cells {
  const text = piece.written.replace(NOT_CELLS, blanked);
  return text === piece.text ? piece : cellsOf(text, piece.from, piece.line);
}

function endsOfWords(text: string): number[] {
  const ends: number[] = [];
  while (NEXT_WORD.test(text)) ends.push(NEXT_WORD.lastIndex);
  return ends;
}
