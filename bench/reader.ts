import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';
import type { Result } from './reader/measure';
import { TEXTS } from './reader/texts';

const HEAP_MB = 192;
const LIMIT_MS = 2000;
/** The longest that the extension host may be kept from other work. */
const STALL_MS = 100;
const MB = 1024 * 1024;

/**
 * Reads each text at the limit of the slow forms and at the limit of all texts, as positions and
 * as an answer, each in a fresh process with a small heap. Then it does what Load Position does.
 */
export function benchReader(only = ''): void {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'fifteen-bench-'));
  const outfile = path.join(folder, 'measure.js');
  const measure = (name: string, length: number, use: string): Result => {
    const flags = [`--max-old-space-size=${HEAP_MB}`, outfile, name, String(length), use];
    const { status, stdout } = spawnSync(process.execPath, flags, { encoding: 'utf8' });
    return status === 0 ? JSON.parse(stdout) : { ms: Infinity, found: 'crashed' };
  };
  const report = (name: string, limit: number, results: Result[]): void => {
    const isOver = results.some(({ ms }) => ms > limit);
    const columns = results.map(({ ms, found }) => `${ms} (${found})`.padStart(17)).join('');
    console.log(`${name.padEnd(30)}${columns}${isOver ? '  OVER THE LIMIT' : ''}`);
    if (isOver) process.exitCode = 1;
  };
  try {
    const entryPoints = [path.join(__dirname, 'reader', 'measure.ts')];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node', target: 'node20' });
    console.log(`Reader, ms (boards or moves) with a ${HEAP_MB} MB heap`);
    console.log('As positions at 1 MB and at 5 MB, and as an answer at 1 MB and at 5 MB');
    for (const name of Object.keys(TEXTS).filter((each) => new RegExp(only).test(each))) {
      const sizes = (use: string): Result[] => [MB, 5 * MB].map((size) => measure(name, size, use));
      report(name, LIMIT_MS, [...sizes('all'), ...sizes('answer')]);
    }
    console.log('Only the first board, as Load Position reads it');
    for (const name of ['4x4 with slashes', '4x4 in rows', '3x3 in JSON', 'starts and goals']) {
      report(`${name}, 5 MB`, STALL_MS, [measure(name, 5 * MB, 'first')]);
    }
    report('a copied game of 100,000 moves', STALL_MS, [measure('game', 100_000, 'first')]);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

if (require.main === module) benchReader(process.argv[2]);
