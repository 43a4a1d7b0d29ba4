import { blanked } from './text';

/**
 * A comment starts with `/*`, `//` or `#`, but not inside a web address, a spreadsheet's `#REF!` or
 * `'#'`, nor in `C#` or `Board #2:`. At the start of a line, Fortran's `!`, MATLAB's `%` and a
 * quotation's `>` count too.
 */
const COMMENT_START =
  /\/\*|(?<!https?:)\/\/|(?<![A-Za-z])#(?!(?<=[a-z] #)\d+:|[A-Z/0]{3,6}[!?]|N\/A|(?<=["']#)["'])|[!%>](?<=^[ \t]{0,40}.)(?!>>)/gm;
/** `*` and `--` are also blanks and bullets, so they mark a comment only on several short lines. */
const MARKED_LINES = /(?:^[ \t]{0,40}(?:\*|--) (?!(?:[^\d\n]*\d+\b){8}).{0,200}$\n?){2,999}/gm;
const MARKS = /\/\*+|\*+\/|\/\/+|#+|^(?:[ \t]{0,40}(?:[*!%>]|--(?= ))){1,9}/gm;
/** The remark in a prompt such as `Start (like 123456780): 413026758` is a comment too. */
const EXAMPLE = / \([a-z][a-z .,:]{0,20}\d[^()\n]{7,80}\)(?= ?:\s{0,9}\d)/gi;
/** A stretch of numbers on consecutive lines, with perhaps a comment's mark among them. */
const NUMBERS = /(?:[\d \t,;|/[\]#!%>]|\n(?!\n)){7,2000}/g;
/** The `#` of a Tatham seed, such as `4x3#hello`. Above a row of tiles it starts a comment. */
const SEED = /(?<=\dx\d\d?|^\d\d?)#\w(?!.{0,200}\n\s{0,40}(?:\d+|[_x*.-])[ \t,;]+[\d_x*.-])/imy;
/** In `1 2/* 3` the star is the blank, unless the comment ends on the same line. */
const STAR_AS_BLANK = /(?<=\d["']? ?)\/\*(?!.{0,200}?\*\/)/y;

/** Replaces comments by spaces, so that everything else keeps its offset. */
export function withoutComments(written: string): string {
  const text = written.replace(EXAMPLE, blanked).replace(NUMBERS, withMarkAsBlank);
  const lastBlockEnd = text.lastIndexOf('*/');
  const kept: string[] = [];
  let position = 0;
  for (const { 0: mark, index } of text.matchAll(COMMENT_START)) {
    const isBlock = mark === '/*';
    if (index < position || (isBlock && lastBlockEnd < index + 2)) continue;
    const exception = isBlock ? STAR_AS_BLANK : SEED;
    exception.lastIndex = index;
    if (exception.test(text)) continue;
    const end = isBlock ? text.indexOf('*/', index + 2) + 2 : text.indexOf('\n', index);
    kept.push(text.slice(position, index));
    position = end < 0 ? text.length : end;
    kept.push(blanked(text.slice(index, position)));
  }
  return (kept.join('') + text.slice(position)).replace(MARKED_LINES, blanked);
}

/** Replaces all but the text of the comments by spaces, so that this text keeps its offset. */
export function onlyComments(text: string): string {
  return withoutComments(text)
    .replace(/( +)|[^ \n]+/g, (run, spaces: string | undefined, at: number) =>
      spaces ? text.slice(at, at + run.length) : blanked(run),
    )
    .replace(MARKS, blanked);
}

/** A `#`, `!`, `%` or `>` that fills a board's only empty cell is its blank, and not a comment. */
function withMarkAsBlank(block: string): string {
  if (block.match(/[#!%>]|\/\//g)?.length !== 1) return block;
  const withoutSize = block.replace(/^\s*\d+\n/, '');
  const tiles = (withoutSize.match(/\d+/g) ?? []).map(Number).sort((a, b) => a - b);
  const isBoard = tiles.length > 7 && tiles.every((tile, index) => tile === index + 1);
  return isBoard ? block.replace(/(?<!\d)[#!%>](?!\d)/, '_') : block;
}
