import { BLANK, MAX_SIDE, range } from '../../engine/board';
import { blanked } from '../text';
import { ARROW, type Cells, type Place, cellsOf, countTiles, placesOf } from './cells';
import { fromLine } from './forms';
import { type Guess, type Role, guessFrom, isBoard } from './guess';
import { rolesIn } from './labels';
import type { Row } from './row';
import { fromRows } from './shapes';

type Lines = (y: number) => Cells | undefined;

const NOT_CELLS = new RegExp(`${ARROW.source}|\\b[a-z][a-z ]{0,30}[:=]|\\b(?:in)?to\\b`, 'gi');
/** The last line with a letter, and whatever follows it. */
const LINE_ABOVE = /\p{L}.*\n\P{L}*$/u;
/** More than one space, or a mark, after a cell. */
const PARTED = /\w(?: {2}| ?[^\w .])| {2}\w/;
/** A line, after any empty ones and rules. */
const LINE = /(?:[^\w\n]{0,400}\n){0,3}([^\n/]{1,2000})(?:\n|$)/y;

/** Reads boards that are printed side by side. If two, headings or an arrow mark the goal. */
export function sideBySide({ whole, lead, line, isBare }: Row, text: string): Guess[] {
  if (isBare && whole.words.length < 3) return [];
  const start = whole.from - lead.length + lead.lastIndexOf('\n') + 1;
  if (start > 0 && text[start - 1] !== '\n') return [];
  const lines: Cells[] = [];
  LINE.lastIndex = start;
  const lineAt: Lines = (y) => {
    const match = y === lines.length && LINE.exec(text);
    if (!match) return lines.at(y);
    const from = match.index + match[0].lastIndexOf(match[1]);
    return lines[lines.push(cellsOf(match[1].replace(NOT_CELLS, blanked), from, line)) - 1];
  };
  const first = lineAt(0);
  if (!first || first.text.trimEnd().length < '1 2 3 0'.length) return [];
  if (!/\p{L}/u.test(lead) && !PARTED.test(first.text)) return [];
  // Long tables of other numbers are given up at once, if their corner cannot be a board's.
  const corner = first.tiles.slice(0, 2).concat((lineAt(1) ?? first).tiles.slice(0, 2));
  if (new Set(corner).size < 3) return [];

  const ruler = rulerOf([first, lineAt(1), lineAt(2)].filter((line) => line !== undefined));
  for (let count = 2; count <= Math.min(ruler.length / 2, MAX_SIDE); count++) {
    const rows = ruler.length % count === 0 ? cutRows(lineAt, ruler, count) : [];
    if (rows.length < 2) continue;
    const grids = range(count).map((x) => rows.map((parts) => parts[x]));
    const guesses = grids.map((grid) => guessFrom(grid, fromRows(grid)));
    const broken = guesses.filter((guess) => !isBoard(guess.outcome)).length;
    // Lines such as `1 2 3 | 4 5 0` may each be a board of their own.
    if (broken > 1 || rows.every((_, y) => isBoard(fromLine(lines[y])))) continue;
    const told = count === 2 ? rolesOfPair(text, first, guesses[0]) : [];
    if (broken > 0 && told.length === 0 && count === 2) continue;
    return guesses.map((guess, x) =>
      Object.assign(guess, { role: count === 2 ? told[x] : 'start' }),
    );
  }
  return [];
}

/** What the headings in and above the first line, or else an arrow, say about two boards. */
function rolesOfPair(text: string, first: Cells, left: Guess): Role[] {
  const above = LINE_ABOVE.exec(text.slice(Math.max(0, first.from - 200), first.from))?.[0] ?? '';
  const headings = rolesIn(above + text.slice(first.from, first.from + first.text.length));
  if (headings.length > 1) return headings.slice(-2);
  return text.slice(first.from, left.to).search(ARROW) >= 0 ? ['start', 'goal'] : [];
}

/** The place of each cell in a full line. When blanks are gaps, the lines are laid over each other. */
function rulerOf(top: readonly Cells[]): Place[] {
  const lines = top.filter((line) => countTiles(line) > 1);
  const texts = lines.map(({ text }) => text);
  const isFull = lines.some(({ tiles }) => tiles.includes(BLANK));
  const overlaid = range(isFull ? 0 : Math.max(0, ...texts.map((text) => text.length)))
    .map((x) => (texts.some((text) => /\d/.test(text.charAt(x))) ? '0' : ' '))
    .join('');
  return [...lines, cellsOf(overlaid, 0, 0)]
    .map(placesOf)
    .reduce((a, b) => (b.length > a.length ? b : a));
}

/** The lines of the first boards, each cut into `count` parts. */
function cutRows(lineAt: Lines, ruler: readonly Place[], count: number): Cells[][] {
  const width = ruler.length / count;
  const rows: Cells[][] = [];
  const seen = new Set<number>();
  for (let cells; rows.length < MAX_SIDE && (cells = lineAt(rows.length));) {
    const { text, from, line, words } = cells;
    const places = words.length === ruler.length ? placesOf(cells) : ruler;
    const cuts = range(count).map((x) => places[x * width - 1]?.end ?? 0);
    const parts = cuts.map((cut, x) => cellsOf(text.slice(cut, cuts[x + 1]), from + cut, line));
    // No tile comes twice in a board, so the next boards begin where the tiles repeat.
    const isNext = parts[0].tiles.filter((tile) => tile >= 0 && seen.has(tile)).length > 1;
    // A line that lacks the other boards' parts still counts if it continues the first board.
    const isFull = parts.every((part) => countTiles(part) >= width - 1);
    const carriesOn = parts[0].tiles.filter((tile) => tile >= 0 && tile <= seen.size + width);
    if (isNext || (!isFull && carriesOn.length < width)) break;
    rows.push(parts);
    for (const tile of parts[0].tiles) seen.add(tile);
  }
  return rows;
}
