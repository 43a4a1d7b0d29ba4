import { type Cells, cellsOf, countTiles, hasNumber } from './cells';

/** In order of rank: `1,2;3,0` has its rows between the semicolons. */
const ROW_MARKS = [/\/|\\n|\\\\/, /;/, /\|/, /,/];

/** The rows of a line that has marks between them. */
export function rowsIn({ text, from, line }: Cells): Cells[] | undefined {
  for (const mark of ROW_MARKS) {
    if (!mark.test(text)) continue;
    const isSlash = mark === ROW_MARKS[0];
    // Other marks part rows only where something else parts the cells.
    const twoCells = mark.source === ',' ? /[^\s,]\s+[^\s,]/ : /[^\s,;|][\s,]+[^\s,;|]/;
    if (!isSlash && !twoCells.test(text)) continue;
    const rows = (text.includes('-') ? text.replace(/(?<=\w)-(?=\w)/g, ' ') : text)
      .split(mark)
      .map((part) => cellsOf(part, from, line))
      .filter((row) => row.words.length > 0);
    const longRows = rows.filter((row) => row.words.length > 1).length;
    // A slash never parts cells, so one row of two cells is enough to tell it from a date.
    if (rows.length < 2 || longRows * 2 < rows.length + (isSlash ? 0 : 1)) continue;
    const surplus = rows.reduce((sum, row) => sum + countTiles(row) * 3 - row.words.length * 2, 0);
    if (surplus >= 0 && rows.some(hasNumber)) return rows;
  }
  return undefined;
}
