import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { TEXTS } from './reader/texts';

const HEAP_MB = 192;
const LIMIT_MS = 2000;

/**
 * Reads each text at half the limit and at the limit, as positions and as an answer, in a fresh
 * process with a small heap. Time should double, and stay under the limit.
 */
export function benchReader(only?: string): void {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'fifteen-bench-'));
  const outfile = path.join(folder, 'measure.js');
  const measure = (...args: string[]): number => {
    const flags = [`--max-old-space-size=${HEAP_MB}`, outfile, ...args];
    const { status, stdout } = spawnSync(process.execPath, flags, { encoding: 'utf8' });
    return status === 0 ? Number(stdout) : Infinity;
  };
  try {
    const entryPoints = [path.join(__dirname, 'reader', 'measure.ts')];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node', target: 'node20' });
    console.log(`Reader, ms with a ${HEAP_MB} MB heap: 2.5 MB, 5 MB, and 5 MB as an answer`);
    for (const name of Object.keys(TEXTS).filter((each) => each.includes(only ?? ''))) {
      const times = [measure(name, '0.5'), measure(name, '1'), measure(name, '1', 'answer')];
      const isOver = Math.max(...times) > LIMIT_MS;
      const columns = times.map((ms) => String(ms).padStart(9)).join('');
      console.log(`${name.padEnd(28)}${columns}${isOver ? '  OVER THE LIMIT' : ''}`);
      if (isOver) process.exitCode = 1;
    }
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

if (require.main === module) benchReader(process.argv[2]);
