// tsx bench/solver.ts [FILE | WxH | WxH:GOAL]… [--time SECONDS,…] [--first N] [--cpu]

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { messageOf } from '../src/engine/errors';
import type { Goal } from '../src/engine/goal';
import { readProblems } from './solver/boards';
import type { Limits, Task } from './solver/task';

const TABLES = path.join(__dirname, '..', 'dist', 'tables.bin');
const FILE_SECONDS = '1';
const DEFAULT_DEALS = 10;
/** A 4×4 goal whose blank is at home on an edge. The spiral's is in the middle. */
const EDGE_GOAL = '1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15';

const deals = (count: number, sizes: string, goal: Goal = 'blank-first') =>
  sizes.split(' ').map((size): Task => ({ kind: 'deals', size, goal, count }));
const atDepth = (size: string, goal: Goal, depth: number, count = 30): Task => ({
  kind: 'depth',
  size,
  goal,
  depth,
  count,
});
const STANDARD: Task[] = [
  ...deals(200, '4x4'),
  ...deals(100, '4x4', EDGE_GOAL),
  ...deals(100, '4x4', 'spiral'),
  ...deals(100, '2x2 2x3 2x4 2x5 5x2 3x3 3x4 4x3 2x6'),
  ...deals(5, '5x5 10x10'),
  ...deals(2, '3x5 2x8 7x7 20x20 2x20 20x2'),
  { kind: 'review' },
  atDepth('4x4', 'blank-last', 44),
  atDepth('4x4', 'blank-last', 60),
  atDepth('4x4', 'spiral', 60),
  atDepth('3x4', 'blank-last', 52),
  atDepth('2x6', 'blank-last', 78),
  atDepth('2x20', 'blank-last', 30),
  atDepth('20x20', 'spiral', 30),
];

/** A size stands for seeded deals, and a file for a task for each size in it. */
function tasksOf(source: string, first?: number): Task[] {
  const [, size, goal = 'blank-first'] = /^(\d+x\d+)(?::(.+))?$/.exec(source) ?? [];
  if (size) return deals(first ?? DEFAULT_DEALS, size, goal as Goal);
  const sizes = readProblems(source).map(({ board }) => `${board.width}x${board.height}`);
  const count = first ?? sizes.length;
  return [...new Set(sizes)].map((size) => ({ kind: 'file', file: source, size, count }));
}

/**
 * Prints the solver's figures for the files and sizes in `args`, or else for a standard set.
 * Each line comes from a fresh process that runs bundled code, so it includes the warm-up.
 */
export async function benchSolver(...args: (string | undefined)[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: args.filter((arg) => arg !== undefined),
    options: { time: { type: 'string' }, first: { type: 'string' }, cpu: { type: 'boolean' } },
    allowPositionals: true,
  });
  const first = values.first === undefined ? undefined : positive(values.first);
  const tasks = positionals.length ? positionals.flatMap((each) => tasksOf(each, first)) : STANDARD;
  const folder = await fs.promises.mkdtemp(path.join(os.tmpdir(), 'fifteen-bench-'));
  const outfile = path.join(folder, 'measure.js');
  try {
    const entryPoints = [path.join(__dirname, 'solver', 'measure.ts')];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node', target: 'node20' });
    for (const task of tasks) {
      const time = values.time ?? (task.kind === 'file' ? FILE_SECONDS : undefined);
      for (const seconds of time?.split(',').map(positive) ?? [undefined]) {
        const limits: Limits = { seconds, isCpuTime: values.cpu ?? false };
        const job = [outfile, TABLES, JSON.stringify(task), JSON.stringify(limits)];
        execFileSync(process.execPath, job, { stdio: 'inherit' });
      }
    }
  } finally {
    await fs.promises.rm(folder, { recursive: true });
  }
}

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new Error(`"${text}" is not a number above 0.`);
}

if (require.main === module) {
  benchSolver(...process.argv.slice(2)).catch((error) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
}
