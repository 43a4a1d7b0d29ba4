import { MAX_SIDE } from '../../engine/board';
import { counted } from '../../engine/words';
import { isNumber, tilesIn } from './cells';
import { type Reading, refusal } from './reading';
import type { Row } from './rows';

/** Rows, and the line before them that gives their size or their number, as judges write it. */
export interface Section {
  readonly heading?: Row;
  readonly rows: Row[];
}

export function sectionsOf(rows: readonly Row[]): Section[] {
  const sections: Section[] = [{ rows: [] }];
  rows.forEach((row, index) => {
    const section = sections[sections.length - 1];
    const follows = section.heading && (section.rows.at(-1)?.words.length ?? Infinity) > 2;
    const mayHead = row.breakBefore !== 'none' || follows;
    if (mayHead && isHeading(row, rows.slice(index + 1, index + 1 + MAX_SIDE))) {
      sections.push({ heading: row, rows: [] });
    } else {
      section.rows.push(row);
    }
  });
  return sections;
}

function isHeading({ words, text, source, whole }: Row, below: readonly Row[]): boolean {
  if (whole || source !== 'line' || below.length === 0) return false;
  if (words.length > 2 || !words.every(isNumber) || text.includes('|')) return false;
  const numbers = words.map(Number);
  const width = below[0].whole ? Infinity : below[0].words.length;
  if (numbers.length === 2) {
    const height = numbers[0] + numbers[1] - width;
    const mayBeSize = numbers.includes(width) && (width > 2 || height === 2);
    return mayBeSize && areRepeated(numbers, below.slice(0, height), width * height);
  }
  if (width === 1) {
    const size = Number(below[0].words[0]); // A count, and then the first board's size.
    return size > 2 && size === below.at(1)?.words.length;
  }
  return width > 2 || areRepeated(numbers, below.slice(0, 2), 4);
}

/** A short row whose numbers come again in a full board below it is no part of that board. */
function areRepeated(numbers: readonly number[], rows: readonly Row[], cells: number): boolean {
  const tiles = tilesIn(rows);
  const isOneBoard = rows.every((row) => [rows[0].breakBefore, 'none'].includes(row.breakBefore));
  return isOneBoard && tiles.size === cells && numbers.every((number) => tiles.has(number));
}

/** A heading that does not fit is the sign of a file that has lost rows or boards. */
export function checkHeading(heading: Row, readings: Reading[], ordinal: number): Reading[] {
  const [first, second] = heading.words.map(Number);
  const boards = readings.flatMap((reading) => ('board' in reading ? [reading.board] : []));
  const isSize = boards.every(({ width, height, tiles }) =>
    second === undefined
      ? (width === first && height === first) || tiles.length - 1 === first
      : width * height === first * second,
  );
  const isCount = second === undefined && first === readings.length;
  const isOrdinal = second === undefined && first === ordinal && readings.length === 1;
  if (isSize || isCount || isOrdinal) return readings;

  const found = `${counted(readings.length, 'board')}, of ${boards[0].width}x${boards[0].height}`;
  const misfit = refusal(
    heading.line,
    `${heading.words.join(' ')} is neither the size nor the number of what follows: ${found}.`,
  );
  return readings.length === 1 ? [misfit] : [misfit, ...readings];
}
