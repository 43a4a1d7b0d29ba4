import { isNumber, isTile, wordsOf } from './cells';

/** A line, or a part of one. */
export interface Fragment {
  readonly text: string;
  readonly line: number;
  /** The inside of a list or a string; a line of its own; or what a line has around its lists. */
  readonly kind: 'list' | 'line' | 'rest';
}

/** Brackets with no others inside, or a string. Only these hold tiles, so depth does not matter. */
const ENCLOSED =
  /(?<!\w)\[[^[\](){}/]*\]|\{[^[\](){}/]*\}|\([^[\](){}/]*\)|"[^"\n]*"|'[^'\n]*'|`[^`\n]+`/g;

/** Cuts the lists of tiles out of the code around them, and the rest of the text into lines. */
export function* fragmentsOf(text: string, firstLine: number): Generator<Fragment> {
  let line = firstLine;
  let position = 0;

  function* linesUpTo(end: number): Generator<Fragment> {
    const lines = text.slice(position, end).split('\n');
    for (const [index, part] of lines.entries()) {
      const touchesList =
        (index === 0 && position > 0) || (index === lines.length - 1 && end < text.length);
      if (index > 0) line++;
      yield { text: part, line, kind: touchesList ? 'rest' : 'line' };
    }
  }

  for (const { 0: enclosed, index } of text.matchAll(ENCLOSED)) {
    const inside = enclosed.slice(1, -1);
    if (!isListOfTiles(inside) || isCall(text, index, enclosed)) continue;
    yield* linesUpTo(index);
    yield { text: inside.replaceAll('\n', ' '), line, kind: 'list' };
    line += inside.split('\n').length - 1;
    position = index + enclosed.length;
  }
  yield* linesUpTo(text.length);
}

/** `moveTile(1, 0);` is a statement, and not a row of a narrow board. */
function isCall(text: string, index: number, enclosed: string): boolean {
  const end = index + enclosed.length;
  const isNamed = enclosed.startsWith('(') && /\w/.test(text.charAt(index - 1));
  return isNamed && wordsOf(enclosed).length < 4 && /^\s*[;a-z]/i.test(text.slice(end, end + 40));
}

function isListOfTiles(inside: string): boolean {
  const words = wordsOf(inside.replaceAll('/', ' '));
  const hasCommas = inside.includes(',');
  // Commas allow a long list to be wrapped. Without them, its lines are rows.
  if (!hasCommas && inside.trim().includes('\n')) return false;
  if (/[:=]/.test(inside) || !(hasCommas || words.some(isNumber))) return false;

  const tiles = words.filter(isTile).length;
  return hasCommas ? tiles > 0 && tiles * 2 >= words.length : tiles > 1 && tiles * 2 > words.length;
}
