import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';

const TABLES = path.join(__dirname, '..', 'dist', 'tables.bin');
const DEALS = [
  { count: 200, sizes: ['4x4'] },
  { count: 100, sizes: ['2x2', '2x3', '2x4', '2x5', '5x2', '3x3', '3x4', '4x3', '2x6'] },
  { count: 5, sizes: ['5x5', '10x10'] },
  { count: 2, sizes: ['3x5', '2x8', '7x7', '20x20', '2x20', '20x2'] },
];

/**
 * Prints the solver's figures for the boards in `file`, or else for seeded deals and a review.
 * Each line comes from a fresh process that runs bundled code, so it includes the warm-up.
 */
export async function benchSolver(file?: string): Promise<void> {
  const folder = await fs.promises.mkdtemp(path.join(os.tmpdir(), 'fifteen-bench-'));
  const outfile = path.join(folder, 'measure.js');
  const measure = (...args: string[]): void => {
    execFileSync(process.execPath, [outfile, TABLES, ...args], { stdio: 'inherit' });
  };
  try {
    const entryPoints = [path.join(__dirname, 'solver', 'measure.ts')];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node', target: 'node20' });
    if (file) return measure('file', file);
    for (const { count, sizes } of DEALS) {
      for (const size of sizes) measure('deal', size, String(count));
    }
    measure('review');
  } finally {
    await fs.promises.rm(folder, { recursive: true });
  }
}
