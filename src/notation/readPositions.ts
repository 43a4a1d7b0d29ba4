import { IllegalArgumentError, quote } from '../engine/errors';
import { counted } from '../engine/words';
import { withoutComments } from './comments';
import { isUnlikeBoard, readBlock } from './reader/blocks';
import { fragmentsOf } from './reader/fragments';
import { blocksOf } from './reader/groups';
import { checkHeading, sectionsOf } from './reader/headings';
import { type FoundBoard, type Reading, refusal } from './reader/reading';
import { type Row, rowsOf } from './reader/rows';
import { takeTathamSaves } from './reader/tathamSave';
import { plainText } from './text';

export type { FoundBoard, Reading, Refusal } from './reader/reading';

/** A table of other numbers would otherwise get a refusal for each of a million lines. */
const MAX_REFUSALS_IN_A_ROW = 1000;

/**
 * Every board in a text, and a refusal for each broken one, in the order of the text. The text
 * is cut into fragments, those with tiles become rows, and rows are grouped into boards.
 *
 * @param firstLine The number of the text's first line, when it is a part of a longer one.
 * @throws IllegalArgumentError when the text is too long, or holds nothing like a board.
 */
export function readPositions(text: string, firstLine = 1): Reading[] {
  const lines = plainText(text).split('\n');
  const saves = takeTathamSaves(lines, firstLine);
  const rows = rowsOf(fragmentsOf(withoutComments(lines.join('\n')), firstLine));
  const readings = [...saves, ...readSections(rows)].sort((a, b) => a.line - b.line);
  if (readings.length > 0) return readings;
  // With nothing better on offer, say what is wrong with the first list of numbers.
  if (rows.length > 0) {
    const [first] = readBlock(blocksOf(rows)[0]);
    return [first];
  }

  const index = lines.findIndex((line) => line.trim() !== '');
  const cause =
    index < 0
      ? 'The text is empty.'
      : `There is no board in the text, which starts with ${quote(lines[index].trim())} ` +
        `on line ${firstLine + index}.`;
  throw new IllegalArgumentError(`${cause} A board looks like 1 2 3/4 5 6/7 0 8.`);
}

export function readFirstPosition(text: string): FoundBoard {
  const [first] = readPositions(text);
  if ('board' in first) return first;
  throw new IllegalArgumentError(first.message);
}

function readSections(allRows: readonly Row[]): Reading[] {
  const readings: Reading[] = [];
  let refusalsInARow = 0;
  for (const [ordinal, { heading, rows }] of sectionsOf(allRows).entries()) {
    const found: Reading[] = [];
    for (const reading of readBlocks(rows)) {
      refusalsInARow = 'board' in reading ? 0 : refusalsInARow + 1;
      if (refusalsInARow > MAX_REFUSALS_IN_A_ROW) {
        const cause = `${counted(MAX_REFUSALS_IN_A_ROW, 'board')} before it are broken, so the rest was not read.`;
        return [...readings, ...found, refusal(reading.line, cause)];
      }
      found.push(reading);
    }
    for (const reading of heading ? checkHeading(heading, found, ordinal) : found) {
      readings.push(reading);
    }
  }
  return readings;
}

function* readBlocks(rows: readonly Row[]): Generator<Reading> {
  for (const block of blocksOf(rows)) if (!isUnlikeBoard(block)) yield* readBlock(block);
}
