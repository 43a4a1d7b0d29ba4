import { blanked } from '../text';
import { ARROW, WORD, cellsOf } from './cells';
import { extentOf } from './extent';
import { type Candidate, type Role, guessFrom, isBoard } from './guess';
import { rolesIn } from './labels';
import type { Piece, Pieces } from './pieces';
import { fromRows } from './shapes';

const NOT_CELLS = new RegExp(`${ARROW.source}|\\b[a-z][a-z ]{0,30}[:=]|\\b(?:in)?to\\b`, 'gi');
const WIDE_GAP = /\S(?: {3}|\t\t|,,|;;)|[>|→⇒]/;

/** Two boards that share their lines. Headings or an arrow say which is the goal. */
export function sideBySide(first: Piece, pieces: Pieces, text: string): Candidate | undefined {
  const second = pieces(1);
  if (first.words.length < 2 || first.kind === 'list' || !second || second.words.length < 3) {
    return undefined;
  }
  const lead =
    first.parting === 'none' ? '' : text.slice(Math.max(0, first.from - 200), first.from);
  const above = lead.split('\n').findLast((line) => /[a-z]/i.test(line)) ?? '';
  const roles = rolesIn(`${above} ${first.written}`);
  if (roles.length < 2 && !WIDE_GAP.test(first.written.trim() + second.written.trim())) {
    return undefined;
  }

  const full = [first, second].map(wordsIn).reduce((a, b) => (b.length > a.length ? b : a));
  const width = full.length / 2;
  if (width < 2 || !Number.isInteger(width)) return undefined;
  const half = (piece: Piece | undefined, side: number): Piece | undefined => {
    if (!piece) return undefined;
    const words = wordsIn(piece);
    const { 0: word, index } = (words.length === full.length ? words : full)[width - 1];
    const [bare, cut] = [bareText(piece), index + word.length];
    const part = side === 0 ? bare.slice(0, cut) : blanked(bare.slice(0, cut)) + bare.slice(cut);
    const cells = cellsOf(part, piece.from, piece.line);
    return { ...piece, ...cells, sure: words.length >= full.length - 2, whole: undefined };
  };
  const left = extentOf((offset) => half(pieces(offset), 0));
  if (left.rows.length < 2 || left.rows.length < left.taken) return undefined;
  const right = left.rows.flatMap((_, y) => half(pieces(y), 1) ?? []);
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

function bareText(piece: Piece): string {
  return piece.written.replace(NOT_CELLS, blanked);
}

function wordsIn(piece: Piece): RegExpExecArray[] {
  return [...bareText(piece).matchAll(WORD)];
}
