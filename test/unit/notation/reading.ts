import { formatPosition } from '../../../src/notation/position';
import { readPositions } from '../../../src/notation/readPositions';

/** Each board as rows with slashes, and each refusal as its message. */
export function read(text: string): string[] {
  return readPositions(text).map((reading) =>
    'board' in reading ? formatPosition(reading.board) : reading.message,
  );
}
