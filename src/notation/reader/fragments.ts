// Cuts the lists of tiles out of the code around them, and the rest of a text into lines.

import { cellsOf, countTiles, hasNumber } from './cells';

/** `list` is inside brackets or quotes, `line` is a whole line, `rest` is a line around lists. */
export type Place = 'list' | 'line' | 'rest';

export interface Fragment {
  readonly written: string;
  readonly from: number;
  readonly place: Place;
}

/** Several times the longest way to write a 20×20 board. */
export const LONGEST_PIECE = 50_000;

/** Brackets with no others inside, or a string. Only these hold tiles, so depth does not matter. */
const ENCLOSED =
  /(?<!\w)\[[^[\](){}/]*\]|\{[^[\](){}/]*\}|\([^[\](){}/]*\)|"[^"\n]*"|'[^'\n]*'|`[^`\n]+`/g;
/** In `check("1 2 3 4 5 6 7 0 8", 1)` the string is the list, and the brackets are not. */
const AROUND_STRING = /^[[{(].*["'](?:\d+[ ,]+){8}/s;

export function* fragmentsOf(text: string): Generator<Fragment> {
  const enclosed = new RegExp(ENCLOSED);
  const nextList = (): RegExpExecArray | undefined => {
    for (let match; (match = enclosed.exec(text));) {
      if (AROUND_STRING.test(match[0])) enclosed.lastIndex = match.index + 1;
      else if (isList(match, text)) return match;
    }
    return undefined;
  };
  let list = nextList();
  let lineEnd = -1;
  let followsList = false;
  for (let from = 0; from <= text.length;) {
    if (list?.index === from) {
      yield { written: ` ${list[0].slice(1, -1).replaceAll('\n', ' ')}`, from, place: 'list' };
      from += list[0].length;
      list = nextList();
      followsList = true;
      continue;
    }
    if (lineEnd < from) lineEnd = (text.indexOf('\n', from) + 1 || text.length + 1) - 1;
    const end = Math.min(lineEnd, list?.index ?? Infinity);
    const place = followsList || end < lineEnd ? 'rest' : 'line';
    yield { written: text.slice(from, end), from, place };
    from = end < lineEnd ? end : end + 1;
    followsList = false;
  }
}

function isList({ 0: enclosed, index }: RegExpExecArray, text: string): boolean {
  const inside = enclosed.slice(1, Math.min(enclosed.length - 1, LONGEST_PIECE));
  const hasCommas = inside.includes(',');
  // Commas allow a long list to be wrapped. Without them, its lines are rows.
  if (inside.length < 2 || /[:=]/.test(inside) || (!hasCommas && inside.trim().includes('\n'))) {
    return false;
  }
  const cells = cellsOf(inside.replaceAll('/', ' '), 0, 0);
  const [{ words }, tiles] = [cells, countTiles(cells)];
  const holdsTiles = hasCommas
    ? tiles > 0 && tiles * 2 >= words.length
    : tiles > 1 && tiles * 2 > words.length && hasNumber(cells);
  // `moveTile(1, 0);` is a statement, and not a row of a narrow board.
  const end = index + enclosed.length;
  const isCall =
    words.length < 4 &&
    enclosed.startsWith('(') &&
    /\w/.test(text.charAt(index - 1)) &&
    /^\s*[;a-z]/i.test(text.slice(end, end + 40));
  // `if gap in [0, 1, 2]` lists some cells, and is no row either.
  const isSet = words.length < 9 && /\bin ?$/.test(text.slice(Math.max(0, index - 4), index));
  return holdsTiles && !isCall && !isSet;
}
