import { BLANK } from '../../engine/board';
import { blanked } from '../text';
import {
  type Cells,
  type Line,
  NO_TILE,
  isLikeBoard,
  tileOf,
  tilesIn,
  withoutFirstWord,
} from './cells';
import { type Guess, guessFrom, isBoard } from './guess';
import { rowsIn } from './rowMarks';
import { fromList, fromRows } from './shapes';

export const SOLUTION_LABEL = /(?:solution|answer|moves|path|tile numbers)[^:=]{0,30}[:=]/i;

const PHRASE_WORD = /[:=]|[^\s,;|&[\](){}"'`:=]+/g;
const PHRASE_MARK = /\/|\\n|(?<=[\d_x*])-(?=[\d_x*])|(?<=\d)(?:[!?]|\.{3})/gi;

/** Tiles that stand together inside a sentence, a command line or a call. */
export function boardsAmongWords(line: Line): Guess[] | undefined {
  if (line.written.length < 9 || !/[a-z:=>→⇒⟶⟹➔➜]/i.test(line.written)) return undefined;
  const runs = runsIn(line);
  const found = runs.map((run) => (run.words.length > 1 ? readRun(run, line) : undefined));
  const guesses = found.filter((guess) => guess !== undefined);
  const rest = tilesIn(runs.filter((_, index) => !found[index] || !isBoard(found[index].outcome)));
  // What follows a typo in a larger board carries on its numbers.
  const isPart = found.some((guess, index) => {
    if (!guess || !isBoard(guess.outcome)) return false;
    const { width, tiles } = guess.outcome;
    const next = [...rest].filter((tile) =>
      tile === BLANK
        ? runs[index].tiles.includes(tiles.length)
        : tile >= tiles.length && tile <= tiles.length + width,
    );
    return next.length >= width - 1;
  });
  const isWorse = line.sure && guesses.every((guess) => !isBoard(guess.outcome) && guess.layout);
  return guesses.length === 0 || isPart || isWorse ? undefined : guesses;
}

/** None when no word interrupts the tiles. */
function runsIn({ written, from, line }: Line): Cells[] {
  const spaced = written.replace(PHRASE_MARK, blanked);
  const runs: { start: number; end: number; words: string[]; tiles: number[] }[] = [];
  let run: (typeof runs)[number] | undefined;
  let isCut = false;
  for (let match; (match = PHRASE_WORD.exec(spaced));) {
    const tile = tileOf(match[0]);
    if (tile === NO_TILE) {
      run = undefined;
      isCut = true;
      continue;
    }
    if (!run) runs.push((run = { start: match.index, end: 0, words: [], tiles: [] }));
    run.end = PHRASE_WORD.lastIndex;
    run.words.push(match[0]);
    run.tiles.push(tile);
  }
  return (isCut ? runs : []).map(({ start, end, words, tiles }) => {
    return { text: written.slice(start, end), from: from + start, line, words, tiles };
  });
}

/** A broken run counts only when it has the shape of a board, or nearly. */
function readRun(run: Cells, { written }: Line): Guess | undefined {
  const hasBlank = run.tiles.includes(BLANK);
  if (run.words.length < 4 || (!hasBlank && SOLUTION_LABEL.test(written))) return undefined;
  const read = (cells: Cells): Guess => {
    const rows = rowsIn(cells);
    const isSmall = !rows && cells.words.length === 4;
    return guessFrom(
      [cells],
      rows ? fromRows(rows) : fromList(cells),
      rows ? undefined : 'flat',
      isSmall,
    );
  };
  const guess = read(run);
  if (isBoard(guess.outcome)) {
    const hasGap = guess.outcome.tiles.length > run.words.length;
    return hasGap || (guess.minor && !hasBlank) ? undefined : guess;
  }
  const shorter = read(withoutFirstWord(run));
  if (isBoard(shorter.outcome) && shorter.outcome.tiles.length >= 9) return shorter;
  const rows = rowsIn(run);
  const isEven = rows?.every((row) => row.words.length === rows[0].words.length);
  const isShaped = isEven ?? (hasBlank && run.words.length >= 8);
  return isShaped && isLikeBoard([run]) ? guess : undefined;
}
