import { blanked } from '../text';

const TABLE = /<tr\b[^]*?(?:<\/table>|$)/gi;
const TABLE_PART = /<\/?\w[^<>]*>|&#?\w+;|\n/g;
const LINE_BREAK = /<\/? ?br\b[^<>]{0,20}>(?=( *\n)?)/gi;
const ROW_WITH_BREAKS = /^(?= *\||.*\| ).*<\/? ?br.*$/gim;
/** A cell that holds a whole board, with `<br>` between its rows. */
const ROWS_IN_CELL = /\d ?<\/? ?br\b[^<>]{0,20}>\s{0,40}\d/i;
/** A notebook stores each line of a cell as a string. All but the last end in `\n`. */
const NOTEBOOK_LINES = /(?:^[ \t]*".*\\n",?\n){1,9999}(?:[ \t]*".*"$)?/gm;
const NOTEBOOK_QUOTES = /^[ \t]*"|(?:\\n)?",?$|\\[t"]/gm;

/** The text without HTML tables, `<br>` and a notebook's quotes. Everything keeps its offset. */
export function withoutMarkup(text: string): string {
  return text
    .replace(NOTEBOOK_LINES, (lines) => lines.replace(NOTEBOOK_QUOTES, blanked))
    .replace(/\\n", ?"/g, (joint) => '\n'.padStart(joint.length))
    .replace(TABLE, plainTable)
    .replace(ROW_WITH_BREAKS, (row) => (ROWS_IN_CELL.test(row) ? row.replaceAll('|', '\n') : row))
    .replace(LINE_BREAK, (tag, lineEnd?: string) => (lineEnd ? '' : '\n').padStart(tag.length));
}

/** A table's rows become lines such as `|1|2|3`. */
function plainTable(table: string): string {
  const cell = ROWS_IN_CELL.test(table) ? '\n' : '|';
  return table.replace(TABLE_PART, (part) => {
    const isEnd = /^<(?:\/?tr|\/table)\b/i.test(part) || (cell === '\n' && /^<\/?br\b/i.test(part));
    return (/^<t[dh]\b/i.test(part) ? cell : isEnd ? '\n' : '').padEnd(part.length);
  });
}
