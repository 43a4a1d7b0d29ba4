import { blanked } from './text';

/** `/*`, or else `//` and `#` unless they belong to a web address or a spreadsheet's `#REF!`. */
const COMMENT_START = /\/\*|(?<!https?:)\/\/|(?<!\.html)#(?![A-Z/0]{3,6}[!?]|N\/A)/g;
/** What stands before the `#` of a Tatham seed, such as `4x3#hello`. */
const SEED_SIZE = /(?:\dx\d\d?|(?:^|\n)\d\d?)$/i;
/** With a row under it, `3#size` is a header and a comment. */
const ROW_BELOW = /^\s*(?:\d+|[_x*.-])[ \t,;]+[\d_x*.-]/i;

/** The text without its comments. Everything else stays where it is. */
export function withoutComments(text: string): string {
  const kept: string[] = [];
  let position = 0;
  let lineEnd = -1;
  let blockEnd = -1;
  const next = (mark: string, from: number): number => {
    const index = text.indexOf(mark, from);
    return index < 0 ? Infinity : index;
  };

  for (const { 0: mark, index } of text.matchAll(COMMENT_START)) {
    if (index < position) continue;
    // Both ends are remembered, so that no stretch of the text is searched twice.
    if (lineEnd < index) lineEnd = next('\n', index);
    if (blockEnd < index + 2) blockEnd = next('*/', index + 2);
    const isBlock = mark === '/*';
    const before = text.slice(Math.max(0, index - 5), index);
    const isSeed = mark === '#' && /\w/.test(text.charAt(index + 1)) && SEED_SIZE.test(before);
    if (isSeed && !ROW_BELOW.test(text.slice(lineEnd, lineEnd + 40))) continue;
    // In `1 2/* 3` the star is the blank.
    if (isBlock && (blockEnd === Infinity || (blockEnd > lineEnd && /\d["']? ?$/.test(before)))) {
      continue;
    }

    const end = isBlock ? blockEnd + 2 : lineEnd;
    kept.push(text.slice(position, index) + blanked(text.slice(index, end)));
    position = end;
  }
  return kept.join('') + text.slice(position);
}
