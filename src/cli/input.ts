import { createReadStream } from 'node:fs';
import { IllegalArgumentError, messageOf, quote } from '../engine/errors';
import { DEFAULT_GOAL, type Goal } from '../engine/goal';
import { type Reading, readPositions } from '../notation/readPositions';
import type { Board } from '../engine/board';
import { MAX_TEXT_BYTES, decodeText } from '../notation/text';
import { warn } from './output';

export const STANDARD_INPUT = '-';

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads no further than the limit, since a pipe or a device may never end. */
export async function readText(file: string): Promise<string> {
  const isStandardInput = file === STANDARD_INPUT;
  if (isStandardInput && process.stdin.isTTY) warn('Type or paste the text, then press Ctrl+D.');
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    const stream: AsyncIterable<Buffer> = isStandardInput ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_TEXT_BYTES) break;
    }
  } catch (error) {
    const { code = messageOf(error) } = error as NodeJS.ErrnoException;
    throw new IllegalArgumentError(`Cannot read ${quote(file)}: ${CAUSES[code] ?? code}.`);
  }
  return decodeText(Buffer.concat(chunks));
}

/** The goal is never inferred from the text, but a likely mistake gets a notice. */
export function chooseGoal(asked: Goal | undefined, readings: readonly Reading[]): Goal {
  if (!asked && readings.some((reading) => 'board' in reading && reading.indexed)) {
    warn(
      `Using the ${DEFAULT_GOAL} goal. Lines with an index come from benchmarks, ` +
        'which usually mean --goal blank-first.',
    );
  }
  return asked ?? DEFAULT_GOAL;
}

/** For the commands that take a single board. */
export function readStart(text: string, asked: Goal | undefined): { board: Board; goal: Goal } {
  const [first, ...others] = readPositions(text);
  if (!('board' in first)) throw new IllegalArgumentError(first.message);
  if (others.length > 0) warn(`Using the first board, on line ${first.line}.`);
  return { board: first.board, goal: chooseGoal(asked, [first]) };
}
