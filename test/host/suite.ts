import { readdirSync } from 'node:fs';
import path from 'node:path';
import { format, inspect } from 'node:util';
import { type Report, writeReport } from './report';

/** Its tests need an extension that has never been used. */
const FIRST_FILE = 'activation.test.js';

/** VS Code calls this inside the extension host. */
export async function run(): Promise<void> {
  const file = process.env.FIFTEEN_TEST_REPORT;
  if (!file) throw new Error('Run this suite with "npm run test:host" or "npm run test:desktop".');
  const report = await runMocha().catch((error) => ({
    output: inspect(error),
    passed: 0,
    failed: 1,
  }));
  writeReport(file, report);
}

async function runMocha(): Promise<Report> {
  const { default: Mocha } = await import('mocha');
  const lines: string[] = [];
  Mocha.reporters.Base.consoleLog = (...parts) => lines.push(format(...parts));

  const mocha = new Mocha({ timeout: 20_000, color: false, forbidOnly: true, forbidPending: true });
  const files = readdirSync(__dirname).filter((name) => name.endsWith('.test.js'));
  for (const name of new Set([FIRST_FILE, ...files])) mocha.addFile(path.join(__dirname, name));

  return new Promise((resolve) => {
    const runner = mocha.run((failed) =>
      resolve({ output: lines.join('\n'), passed: runner.stats?.passes ?? 0, failed }),
    );
  });
}
