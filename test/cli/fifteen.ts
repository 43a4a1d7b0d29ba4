import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

const BIN = path.join(__dirname, '../../dist/cli.js');

export const PRACTICE = '1 3 8 12/10 2 0 11/6 7 13 9/4 14 15 5';

export const sample = (name: string) => path.join(__dirname, '../fixtures/positions', name);

/** Runs the built program to its end. */
export function fifteen(args: string[], input: string | Buffer = '', cwd?: string) {
  const options = { input, cwd, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { status, stdout, stderr, lines: stdout.split('\n').slice(0, -1) };
}

/** Starts it, for a test that holds the pipes itself. */
export function startFifteen(args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args]);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  return { child, ended: once(child, 'close').then(([status]) => ({ status, stderr })) };
}
