import { isBlank, isNumber, isProse, isTile, wordsOf } from './cells';
import type { Fragment } from './fragments';
import { readDigits, readSeparatedRows, readTathamId } from './oneLine';
import { type Reading, refusal } from './reading';
import type { WrittenCells } from './shapes';

/** What parts a row from the one before it. A board may go on after a pause, but not a stop. */
export type Break = 'none' | 'pause' | 'stop';

export interface Row extends WrittenCells {
  readonly source: 'line' | 'labelled' | 'list';
  readonly breakBefore: Break;
  /** Set when the line is a board in a form that needs no other line. */
  readonly whole?: Reading;
  /** Neighbours that could be titles, or rows with a typo. The board around them decides. */
  above?: Row;
  below?: Row;
}

/** Array sizes, remarks in brackets, LaTeX's rules and row ends, and Markdown's bold and quotes. */
const DECORATION =
  /(?<=[a-z_]\d{0,3})(?:\[[\w ,]{0,20}\]){1,3}|\([^()a-z]*[a-z]{2}[^()]{0,80}\)|\\hline|\\\\(?= ?(?:\\hline)? ?$)|\*\*(?=\d)|(?<=\d)\*\*|^>/gi;
const BRACKET = /[[\](){}]/g;
/** `3.`, `b)` or `(iv)` before a board, or the id in a CSV line such as `3,1 2/3 0`. */
const NUMBERING =
  /^ {0,8}\(?(?:\d{1,6}|[a-z]|[ivx]{2,4})[.)]\s+(?=[\d_x*]+[\s,])|^\d{1,6}[,;](?=\d+ [^,;/]+\/[^,;]*$)/i;
const BULLET = /^ {0,8}([-*•]) /;
const SOLUTION_LABEL = /(?:solution|answer|moves|path|tile numbers)[^:=]{0,30}[:=]/i;

/** Keeps the fragments that hold tiles, and notes what stood between them. */
export function rowsOf(fragments: Iterable<Fragment>): Row[] {
  const rows: Row[] = [];
  let breakBefore: Break = 'stop';
  let doubtful: Row | undefined;
  let openedAt = Infinity;

  for (const fragment of fragments) {
    const bracket = fragment.kind === 'list' ? undefined : fragment.text.match(BRACKET)?.at(-1);
    if (bracket) openedAt = '[({'.includes(bracket) ? rows.length : Infinity;
    const row = rowOf(fragment, breakBefore);
    const last = rows.at(-1);
    if (row && (row.whole || row.source === 'list' || isSurelyRow(row, fragment.text))) {
      if (doubtful) row.above = doubtful;
      rows.push(row);
      doubtful = undefined;
      breakBefore = row.whole ? 'stop' : 'none';
      continue;
    }
    if (row && last && !doubtful && breakBefore !== 'stop') last.below ??= row;
    doubtful = row ?? doubtful;
    if (breakBefore !== 'stop') breakBefore = breakAt(fragment, breakBefore);
  }
  return refuseUnclosed(rows, openedAt);
}

/** A literal that is cut off may have lost rows, and still look like a board. */
function refuseUnclosed(rows: Row[], openedAt: number): Row[] {
  const inside = rows.slice(openedAt);
  if (inside.length < 2 || inside.some((row) => row.source !== 'list' || row.whole)) return rows;
  const whole = refusal(inside[0].line, 'The text ends before its closing bracket.');
  return [...rows.slice(0, openedAt), { ...inside[0], breakBefore: 'stop', whole }];
}

function rowOf({ text: written, line, kind }: Fragment, breakBefore: Break): Row | undefined {
  if (!/[^\s,]/.test(written)) return undefined;
  const plain = written.replace(DECORATION, (match) => ' '.repeat(match.length));
  const text = withoutLabel(kind === 'line' ? withoutBullet(plain) : plain);
  const words = wordsOf(text);
  const isLabelled = /[:=]/.test(written) || NUMBERING.test(written);
  const source = kind === 'list' ? 'list' : isLabelled || kind === 'rest' ? 'labelled' : 'line';
  const whole =
    readTathamId(written, line) ?? readDigits(text, line) ?? readSeparatedRows(text, line);
  if (whole) return { line, text, words, source, breakBefore: 'stop', whole };

  const isId = kind === 'rest' && /^\d+[,;\t]$/.test(written);
  const isSetting = isId || (isLabelled && words.length < 2);
  const isSize = /^(\d+) x \1$/i.test(text.trim());
  if (isSetting || isSize || !(words.some(isNumber) || isBlankOfNarrowRow(words))) return undefined;
  const pauses = isLabelled && breakBefore === 'none';
  return { line, text, words, source, breakBefore: pauses ? 'pause' : breakBefore };
}

/** On a board two cells wide, one slip can leave a row without any number. */
function isBlankOfNarrowRow(words: readonly string[]): boolean {
  return words.length <= 2 && words.filter(isTile).length === 1;
}

/** A dash or a star is a bullet, and not the blank, before a whole board that has another blank. */
function withoutBullet(text: string): string {
  const bullet = BULLET.exec(text)?.[1];
  if (!bullet) return text;
  const rest = text.replace(bullet, ' ');
  const words = wordsOf(rest.replaceAll('/', ' '));
  const isWhole = rest.includes('/') || words.length > 8;
  return isWhole && words.some((word) => word !== bullet && isBlank(word)) ? rest : text;
}

/** Spaces take the label's place, so that the columns stay where they are. */
function withoutLabel(text: string): string {
  const colon = Math.max(text.lastIndexOf(':'), text.lastIndexOf('='));
  const label = colon >= 0 ? text.slice(0, colon + 1) : (NUMBERING.exec(text)?.[0] ?? '');
  // In `1 2 3: 4` and `1. 2. 3.`, what looks like a label is tiles.
  const words = wordsOf(label);
  if (words.length > 1 && isTile(words[0]) && !/[a-z]{2}/i.test(label)) return text;
  return ' '.repeat(label.length) + text.slice(label.length);
}

/** Tells `6 7 l3 9`, a row with a typo, from `Exercise 3, due in week 12` and `Solution: 4 3 2`. */
function isSurelyRow({ words }: Row, written: string): boolean {
  if (SOLUTION_LABEL.test(written) && !words.some(isBlank)) return false;
  const others = words.filter((word) => !isTile(word));
  const tiles = words.length - others.length;
  if (!words.some(isNumber)) return false;
  if (tiles >= others.length * 3) return true;
  const hasProse = others.some(isProse);
  return tiles > others.length && (tiles >= 6 || !hasProse);
}

function breakAt({ text, kind }: Fragment, earlier: Break): Break {
  // A bracket that is left over opens or closes a literal.
  if (text.replace(/\[[^[\]]*\]|\([^()]*\)|\{[^{}]*\}/g, '').search(BRACKET) >= 0) return 'stop';
  const isBoxRule = /[+|\u2500-\u257f]/.test(text) && !/\w/.test(text);
  return isBoxRule || (kind === 'rest' && !/[:=;]/.test(text)) ? earlier : 'pause';
}
