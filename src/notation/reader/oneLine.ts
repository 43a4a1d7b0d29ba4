import { CLASSIC_SIZE, createSize } from '../../engine/board';
import { IllegalArgumentError, quote } from '../../engine/errors';
import { boardOf, faultOf, isNumber, isProse, isTile, parseCells, wordsOf } from './cells';
import { type Reading, attempt, refusal } from './reading';
import { type WrittenCells, boardFromRows } from './shapes';

const TATHAM_SEED = /(?:^|[\s#"'])(\d{1,2}(?:x\d{1,2})?(?:#|%23)\w+)/i;
const TATHAM_ID = /(?:^|[\s#"'`])(?:(\d{1,3})x(\d{1,3}): ?|(\d{1,3}):)(?=[^\s,]{0,9},)/i;
const HEX = /\b0x([\w']+)/i;
const NINE_DIGITS = /^([\d_x*]{3})\/?([\d_x*]{3})\/?([\d_x*]{3})$/i;
const SLASH = /\/|\\n|\\\\/;
/** In order of rank: `1,2;3,0` has its rows between the semicolons. */
const OTHER_ROW_SEPARATORS = [';', '|', ','];

/** `4x3:10,4,7,…`, or the seed that Tatham's puzzles show beside it. */
export function readTathamId(text: string, line: number): Reading | undefined {
  const seed = TATHAM_SEED.exec(text);
  if (seed) {
    const cause = `${quote(seed[1])} is a seed for Tatham's generator; use its game ID.`;
    return refusal(line, cause);
  }
  const id = TATHAM_ID.exec(text);
  if (!id) return undefined;
  const words = wordsOf(text.slice(id.index + id[0].length));
  if (words.filter(isTile).length < 3 || text.includes('/', id.index)) return undefined;
  const [width, height] = [Number(id[1] ?? id[3]), Number(id[2] ?? id[3])];
  return attempt(line, () => {
    const size = createSize(width, height);
    const tiles = parseCells({ line, words });
    const cells = width * height;
    if (tiles.length === cells) return boardOf(size, tiles);
    const fault = faultOf(tiles, cells);
    throw new IllegalArgumentError(`It has ${tiles.length} tiles, not ${cells}: ${fault}.`);
  });
}

/** A digit for each tile: `0xfe169b4c0a73d852` for 4×4, `724506831` for 3×3. */
export function readDigits(text: string, line: number): Reading | undefined {
  const words = wordsOf(text);
  const alone = words.length === 1 ? words[0] : '';
  const hex = HEX.exec(text)?.[1] ?? (/^[\da-f]{16}$/i.test(alone) ? alone : undefined);
  if (hex !== undefined) {
    const digits = [...hex.replace(/(?:_?u64|u?l{0,2}|n)$/i, '').replace(/[_']/g, '')];
    // Source code holds other hex numbers too, such as masks and colours.
    if (alone !== text.trim() && new Set(digits).size < 12) return undefined;
    const decimal = digits.map((digit) =>
      /[a-f]/i.test(digit) ? `${parseInt(digit, 16)}` : digit,
    );
    return attempt(line, () => {
      const tiles = parseCells({ line, words: decimal });
      if (tiles.length === 16) return boardOf(CLASSIC_SIZE, tiles);
      const fault = faultOf(tiles, 16);
      throw new IllegalArgumentError(`It has ${tiles.length} hex digits, not 16: ${fault}.`);
    });
  }
  const digits = NINE_DIGITS.exec(words.join('/'))?.slice(1).join('') ?? '';
  if (new Set(digits).size < 8) return undefined;
  const cells = { line, words: [...digits] };
  return attempt(line, () => boardOf({ width: 3, height: 3 }, parseCells(cells)));
}

/** `1 2 3/4 5 6/7 0 8`, and the like with other marks between the rows. */
export function readSeparatedRows(text: string, line: number): Reading | undefined {
  if (!/[/\\;|,]/.test(text)) return undefined;
  for (const separator of [SLASH, ...OTHER_ROW_SEPARATORS]) {
    const parts = text.split(separator);
    if (parts.length < 2) continue;
    const rows = parts
      .map((part) => ({ line, text: part, words: wordsOf(part) }))
      .filter((row) => row.words.length > 0);
    const longRows = rows.filter((row) => row.words.length > 1).length;
    // A slash never parts cells, so one row of two cells is enough to tell it from a date.
    if (rows.length < 2 || longRows * 2 < rows.length + (separator === SLASH ? 0 : 1)) continue;
    const board = separator === SLASH ? withoutSentence(rows) : rows;
    const words = board.flatMap((row) => row.words);
    if (words.filter(isTile).length * 3 >= words.length * 2 && words.some(isNumber)) {
      return attempt(line, () => boardFromRows(board));
    }
  }
  return undefined;
}

/** Finds the board in `Solve 1 2/3 0 by hand`. Words that stand in place of tiles stay. */
function withoutSentence(rows: readonly WrittenCells[]): readonly WrittenCells[] {
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const end = last.words.findIndex(isProse);
  const trimmed = [
    { ...first, words: first.words.slice(first.words.findLastIndex(isProse) + 1) },
    ...rows.slice(1, -1),
    { ...last, words: end < 0 ? last.words : last.words.slice(0, end) },
  ];
  const width = trimmed[0].words.length;
  return width > 1 && trimmed.every((row) => row.words.length === width) ? trimmed : rows;
}
