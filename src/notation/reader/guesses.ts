import { IllegalArgumentError } from '../../engine/errors';
import { withoutComments } from '../comments';
import { GAME_TEXT, parseGame } from '../gameText';
import { lineCounter } from '../text';
import { Effort, tooMuch } from './effort';
import { bestCandidate } from './forms';
import type { Guess } from './guess';
import { withPlainTables } from './markup';
import { type Piece, type Pieces, type Source, piecesOf } from './pieces';
import { tathamSaves } from './tathamSave';

/** The forms that a program writes, which have a strict parser. The other forms never see them. */
const FILE_FORMS = [copiedGames, tathamSaves];

const MOST_GAMES = 10_000;

/** How many pieces are kept after they are read, for the forms that look back. */
const KEPT = 8;

/** The best guess for each stretch of a plain text, in order. */
export function* guessesIn(text: string, firstLine: number): Generator<Guess> {
  const files = FILE_FORMS.flatMap((form) => [...form(text, lineCounter(text, firstLine))]);
  const lineAt = lineCounter(text, firstLine);
  const effort = new Effort();
  let start = 0;
  for (const file of files.sort((a, b) => a.from - b.from)) {
    if (file.from < start) continue;
    yield* looseGuesses({ text: text.slice(start, file.from), effort }, start, lineAt);
    yield file;
    start = file.to;
  }
  yield* looseGuesses({ text: text.slice(start), effort }, start, lineAt);
}

/** Holds few pieces at a time, however long the text. */
function* looseGuesses(
  source: Source,
  start: number,
  lineAt: (offset: number) => number,
): Generator<Guess> {
  if (!/\d/.test(source.text)) return;
  const text = withoutComments(withPlainTables(source.text));
  const unread = piecesOf(text, source.effort, (at) => lineAt(start + at));
  let held: Piece[] = [];
  let current = 0;
  const pieces: Pieces = (offset) => {
    while (held.length <= current + offset) {
      const next = unread.next();
      if (next.done) return undefined;
      held.push(next.value);
    }
    return held[current + offset];
  };
  while (pieces(0)) {
    const { taken = 1, guesses = [] } = bestCandidate(pieces, source) ?? {};
    for (const guess of guesses) {
      yield start ? { ...guess, from: start + guess.from, to: start + guess.to } : guess;
    }
    current += taken;
    if (current > KEPT * 16) [held, current] = [held.slice(current - KEPT), KEPT];
  }
}

function* copiedGames(text: string, lineAt: (offset: number) => number): Generator<Guess> {
  let count = 0;
  for (const { 0: written, index } of text.matchAll(GAME_TEXT)) {
    if (++count > MOST_GAMES) throw tooMuch(lineAt(index));
    const place = { from: index, to: index + written.length, line: lineAt(index) };
    try {
      const { start, goal, steps } = parseGame(written);
      yield { ...place, outcome: start, role: 'start', game: { goal, steps } };
    } catch (error) {
      if (!(error instanceof IllegalArgumentError)) throw error;
      const { message } = error;
      yield { ...place, outcome: () => message };
    }
  }
}
