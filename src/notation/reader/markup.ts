import { blanked } from '../text';

const TABLE = /<tr\b[^]*?(?:<\/table>|$)/gi;
const TABLE_PART = /<(\/?\w+)[^<>]*>|&#?\w+;|\n/g;
const LINE_BREAK = /<br ?\/?>(?=( *\n)?)/gi;
/** A notebook stores each line of a cell as a string. All but the last end in `\n`. */
const NOTEBOOK_LINES = /(?:^[ \t]*".*\\n",?\n){1,9999}(?:[ \t]*".*"$)?/gm;
const NOTEBOOK_QUOTES = /^[ \t]*"|(?:\\n)?",?$|\\[t"]/gm;

/** The text without HTML tables, `<br>` and a notebook's quotes. Everything keeps its offset. */
export function withoutMarkup(text: string): string {
  return text
    .replace(NOTEBOOK_LINES, (lines) => lines.replace(NOTEBOOK_QUOTES, blanked))
    .replace(/\\n", ?"/g, (joint) => '\n'.padStart(joint.length))
    .replace(TABLE, (table) => table.replace(TABLE_PART, plainTablePart))
    .replace(LINE_BREAK, (tag, lineEnd?: string) => (lineEnd ? '' : '\n').padStart(tag.length));
}

/** A table's rows become lines such as `|1|2|3`. */
function plainTablePart(part: string, tag = ''): string {
  const mark = /^t[dh]$/i.test(tag) ? '|' : /^(?:\/?tr|\/table)$/i.test(tag) ? '\n' : '';
  return mark.padEnd(part.length);
}
