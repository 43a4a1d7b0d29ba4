import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

/** How the suite's outcome leaves the extension host, which has no exit status on code-server. */
export interface Report {
  output: string;
  passed: number;
  failed: number;
}

export function writeReport(file: string, report: Report): void {
  // Renamed into place, so that the runner never reads half of it.
  writeFileSync(`${file}.part`, JSON.stringify(report));
  renameSync(`${file}.part`, file);
}

/** Prints mocha's output, and throws unless tests ran and all of them passed. */
export function judgeReport(file: string): void {
  if (!existsSync(file)) throw new Error('The extension host sent no results.');
  const { output, passed, failed }: Report = JSON.parse(readFileSync(file, 'utf8'));
  console.log(`${output}\n${passed} passed, ${failed} failed`);
  if (failed > 0 || passed === 0) throw new Error('The extension host suite did not pass.');
}
