import { rmSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { cache } from '../../scripts/tools/programs';

/** Compiles the suite, as an extension host cannot load TypeScript. Returns its entry file. */
export function bundleSuite(): string {
  // Inside the extension's folder, so that the suite finds mocha and is given the `vscode` API.
  const outdir = path.join(cache, 'host-suite');
  rmSync(outdir, { recursive: true, force: true });
  buildSync({
    absWorkingDir: __dirname,
    entryPoints: ['suite.ts', '*.test.ts'],
    outdir,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });
  return path.join(outdir, 'suite.js');
}
