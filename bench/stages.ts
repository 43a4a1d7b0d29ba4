// tsx bench/stages.ts. It needs `npm run build` first, and measures the built worker.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';
import type { Figures, Task } from './stages/measure';

const WORKER = path.join(__dirname, '..', 'dist', 'worker.js');
const CASES: (Omit<Task, 'seed' | 'worker'> & { games: number })[] = [
  { size: '4x4', order: 'rows', games: 7 },
  { size: '4x4', order: 'fringes', games: 4 },
  { size: '5x5', order: 'rows', games: 3 },
  { size: '5x5', order: 'fringes', games: 2 },
  { size: '7x7', order: 'rows', games: 2 },
  { size: '8x8', order: 'fringes', games: 2 },
  { size: '10x10', order: 'rows', games: 2 },
  { size: '10x10', order: 'fringes', games: 2 },
  { size: '20x20', order: 'rows', games: 1 },
];

/** Prints what the stages of a review cost. Each game has a fresh process, so it starts cold. */
export function benchStages(): void {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'fifteen-bench-'));
  const outfile = path.join(folder, 'measure.js');
  const entryPoints = [path.join(__dirname, 'stages', 'measure.ts')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });
  try {
    for (const { games, ...rest } of CASES) {
      const all = Array.from({ length: games }, (_, seed): Figures => {
        const task: Task = { ...rest, seed, worker: WORKER };
        return JSON.parse(
          execFileSync(process.execPath, [outfile, JSON.stringify(task)], { encoding: 'utf8' }),
        );
      });
      const sum = (name: keyof Figures) => all.reduce((total, each) => total + each[name], 0);
      const worst = (name: keyof Figures) => Math.max(...all.map((each) => each[name])).toFixed(0);
      console.log(
        `${rest.size} by ${rest.order}, ${games} games: ${(sum('played') / games).toFixed(0)} moves ` +
          `against ${(sum('shortest') / games).toFixed(0)}, ${sum('proven')} of ${sum('stages')} stages proven. ` +
          `Worst: ${worst('ms')} ms (${worst('cpuMs')} ms of processor), ${worst('megabytes')} MB, ` +
          `host held for ${worst('stallMs')} ms`,
      );
    }
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

if (require.main === module) benchStages();
