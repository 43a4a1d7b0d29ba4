import { MAX_SIDE } from '../../engine/board';
import { blanked } from '../text';
import { ARROW, type Cells, WORD, cellsOf, withoutFirstWord } from './cells';
import { extentOf } from './extent';
import { type Candidate, type Role, guessFrom, isBoard } from './guess';
import { rolesIn } from './labels';
import type { Piece, Pieces, Source } from './pieces';
import { fromList, fromRows, isSquare } from './shapes';

const NOT_CELLS = new RegExp(`${ARROW.source}|\\b[a-z][a-z ]{0,30}[:=]|\\b(?:in)?to\\b`, 'gi');
const WIDE_GAP = /\S(?: {3}|\t\t|,,|;;)|[>|→⇒]/;
const NEXT_WORD = new RegExp(WORD);
/** What it takes to cut a line in two, and how many characters add 1 to that. */
const [CUT_EFFORT, CUT_CHARACTERS] = [4, 10];

/** Two boards that share their lines. Headings or an arrow say which is the goal. */
export function sideBySide(
  first: Piece,
  pieces: Pieces,
  { text, effort }: Source,
): Candidate | undefined {
  const second = pieces(1);
  if (first.words.length < 2 || first.kind === 'list' || !second || second.words.length < 3) {
    return undefined;
  }
  const lead =
    first.parting === 'none' ? '' : text.slice(Math.max(0, first.from - 200), first.from);
  const above = lead.split('\n').findLast((line) => /[a-z]/i.test(line)) ?? '';
  const roles = rolesIn(`${above} ${first.written}`);
  const hasGap = WIDE_GAP.test(first.written.trim() + second.written.trim());
  if (roles.length < 2 && (!hasGap || [first, second].every(isLongList))) return undefined;

  const full = [first, second].map(bare).reduce((a, b) => (countOf(b) > countOf(a) ? b : a));
  const width = countOf(full) / 2;
  if (width < 2 || width > MAX_SIDE || !Number.isInteger(width)) return undefined;
  const cut = (piece: Piece | undefined): Piece[] => {
    if (!piece) return [];
    effort.spend(CUT_EFFORT + piece.written.length / CUT_CHARACTERS, first.line);
    return halvesOf(piece, full);
  };
  const halves: Piece[][] = [];
  const halvesAt = (offset: number): Piece[] => (halves[offset] ??= cut(pieces(offset)));
  const left = extentOf((offset) => halvesAt(offset).at(0));
  if (left.rows.length < 2 || left.rows.length < left.taken) return undefined;
  const right = left.rows.map((_, y) => halvesAt(y)[1]);
  const guesses = [left.rows, right].map((rows) => guessFrom(rows, fromRows(rows)));

  const hasArrow = left.rows.some((row) => row.written.search(ARROW) >= 0);
  const told: readonly Role[] =
    roles.length > 1 ? roles.slice(-2) : hasArrow ? ['start', 'goal'] : [];
  const sound = guesses.filter((guess) => isBoard(guess.outcome)).length;
  if (sound < (told.length > 0 ? 1 : 2)) return undefined;
  return {
    taken: left.taken,
    guesses: guesses.map((guess, x) => ({ ...guess, role: told[x] })),
    unproven: sound < 2,
  };
}

/** A line such as `2 8 3 | 1 2 3` is a board of two rows, unless it or one of the next is broken. */
export function partedByMark(first: Piece, pieces: Pieces, source: Source): Candidate | undefined {
  const hasMark = (piece?: Piece): piece is Piece => /[|;,]/.test(piece?.text ?? '');
  const isBroken = (piece?: Piece): boolean =>
    hasMark(piece) && (piece.whole ?? []).some((guess) => !isBoard(guess.outcome));
  if (!hasMark(first) || ![0, 1, 2].map(pieces).some(isBroken)) return undefined;
  const above = pieces(-1);
  if (hasMark(above) && above.line === first.line - 1) return undefined;
  // Taken for a whole board, each line was parted from the one before.
  const rows: Pieces = (offset) => {
    const [last, piece] = [pieces(offset - 1), pieces(offset)];
    if (!last || !piece || offset === 0) return piece;
    const between = source.text.slice(last.from + last.written.length, piece.from);
    return { ...piece, parting: /\w/.test(between) ? 'stop' : 'pause' };
  };
  return sideBySide(first, rows, source);
}

/** Cuts a line after the middle word, or where a `full` line has that if a cell is empty. */
function halvesOf(piece: Piece, full: Cells): Piece[] {
  const cells = bare(piece);
  const { text } = countOf(cells) === countOf(full) ? cells : full;
  NEXT_WORD.lastIndex = 0;
  for (let count = 0; count * 2 < countOf(full); count++) NEXT_WORD.test(text);
  const cut = NEXT_WORD.lastIndex;
  const [left, right] = [cells.text.slice(0, cut), cells.text.slice(cut)];
  const { from, line, written, kind, parting } = piece;
  const sure = countOf(cells) >= countOf(full) - 2;
  return [left, blanked(left) + right].map((part) => {
    const { text, words, tiles } = cellsOf(part, from, line);
    return { text, from, line, words, tiles, written, sure, kind, parting, whole: undefined };
  });
}

/** A whole board, perhaps after an index, that is too long to be two rows by chance. */
function isLongList(line: Cells): boolean {
  const { length } = line.words;
  return length > 8 && isBoard(fromList(isSquare(length) ? line : withoutFirstWord(line)));
}

function bare(piece: Piece): Cells {
  const text = piece.written.replace(NOT_CELLS, blanked);
  return text === piece.text ? piece : cellsOf(text, piece.from, piece.line);
}

function countOf({ words }: Cells): number {
  return words.length;
}
