import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Solver } from './solver/solver';

/** The build puts the 4×4 tables beside the library's and the terminal's bundles. */
export function readTables(): Uint8Array {
  return readFileSync(join(__dirname, 'tables.bin'));
}

/** Reads its tables when it first needs them, and keeps them for the whole run. */
export const solver = new Solver(() => Promise.resolve(readTables()));
