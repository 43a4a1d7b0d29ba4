// The 4×4 tables take seconds to make, so the build makes them. The file is little-endian 32-bit
// words: a tag, a checksum of the rest, the bits of each pattern, and the automaton.

import { CLASSIC_SIZE } from '../engine/board';
import { buildAutomaton } from './exact/duplicates';
import { patternTables } from './exact/patterns';
import type { Tables } from './exact/prover';
import { type Work, finish } from './work';

/** "15t1". The last character is the version of the layout. */
const TAG = 0x31743531;
const HEADER_WORDS = 2;
const DUPLICATE_DEPTH = 12;

export function buildTableFile(): Uint8Array {
  const patterns = finish(patternTables(CLASSIC_SIZE));
  const parts = [...patterns.map(({ bits }) => bits), buildAutomaton(DUPLICATE_DEPTH)];
  const words = new Int32Array(parts.reduce((sum, part) => sum + part.length, HEADER_WORDS));
  let offset = HEADER_WORDS;
  for (const part of parts) {
    words.set(part, offset);
    offset += part.length;
  }
  words.set([TAG, checksum(words)]);
  return new Uint8Array(words.buffer);
}

/** Checks the bytes at once; the tables' indexes are made by the work that it returns. */
export function parseTableFile(bytes: Uint8Array): Work<Tables> {
  // A copy, because the bytes may not start on a word.
  const words = new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
  if (bytes.length % 4 !== 0 || words[0] !== TAG || words[1] !== checksum(words)) {
    throw new Error(
      "The solver's table file is damaged or belongs to another version. Reinstall Fifteen.",
    );
  }
  return readTables(words);
}

function* readTables(words: Int32Array): Work<Tables> {
  let offset = HEADER_WORDS;
  const readWords = (count: number): Int32Array => words.subarray(offset, (offset += count));
  const patterns = yield* patternTables(CLASSIC_SIZE, readWords);
  return { patterns, automaton: words.subarray(offset) };
}

function checksum(words: Int32Array): number {
  let sum = words.length;
  for (let index = HEADER_WORDS; index < words.length; index++) {
    sum = Math.imul(sum ^ (sum >>> 15) ^ words[index], 0x01000193);
  }
  return sum;
}
