import { type Cells, cellsOf, countTiles, hasNumber } from './cells';

/** The first mark that fits is used, so the rows of `1,2;3,0` end at the semicolon. */
const ROW_MARKS = [/\/|\\n|\\\\/, /;/, /\|/, /,/];

/** The rows of a line that has marks between them. */
export function rowsIn({ text, from, line }: Cells): Cells[] | undefined {
  for (const mark of ROW_MARKS) {
    if (!mark.test(text)) continue;
    const isSlash = mark === ROW_MARKS[0];
    // Any other mark separates rows only if something else separates the cells.
    const twoCells = mark.source === ',' ? /[^\s,]\s+[^\s,]/ : /[^\s,;|][\s,]+[^\s,;|]/;
    if (!isSlash && !twoCells.test(text)) continue;
    const rows = (text.includes('-') ? text.replace(/(?<=\w)-(?=\w)/g, ' ') : text)
      .split(mark)
      .map((part) => cellsOf(part, from, line))
      .filter((row) => row.words.length > 0);
    const longRows = rows.filter((row) => row.words.length > 1).length;
    // A slash never separates cells, so half the rows with several cells rule out a date.
    if (rows.length < 2 || longRows * 2 < rows.length + (isSlash ? 0 : 1)) continue;
    const surplus = rows.reduce((sum, row) => sum + countTiles(row) * 3 - row.words.length * 2, 0);
    if (surplus >= 0 && rows.some(hasNumber)) return rows;
  }
  return undefined;
}
