import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { onMacByItsName, runDesktopTests } from '../../scripts/tools/desktop';
import { findProgram, isWindows } from '../../scripts/tools/programs';
import { createTemporaryFolder } from '../support/temporaryFolder';

describe('the scripts', () => {
  const { PATH } = process.env;
  afterEach(() => (process.env.PATH = PATH));

  it('find a program behind entries of PATH that are no folders', () => {
    const folder = createTemporaryFolder();
    const program = path.join(folder, isWindows ? 'tool.cmd' : 'tool');
    writeFileSync(program, '', { mode: 0o755 });
    mkdirSync(path.join(folder, 'decoy/tool'), { recursive: true });
    process.env.PATH = [program, 'x'.repeat(5000), path.join(folder, 'decoy'), folder].join(
      path.delimiter,
    );
    assert.deepEqual([findProgram(['tool']), findProgram(['other'])], [program, undefined]);
  });

  it('hand desktop VS Code each path whole, spaces and all', () => {
    const home = path.join(createTemporaryFolder(), 'my files');
    const [code, script, heard] = [isWindows ? 'code.cmd' : 'code', 'code.js', 'heard.json'].map(
      (name) => path.join(home, name),
    );
    mkdirSync(home);
    writeFileSync(
      script,
      "require('fs').writeFileSync(process.env.HEARD, JSON.stringify(process.argv))",
    );
    const call = `"${process.execPath}" "${script}"`;
    writeFileSync(code, isWindows ? `@${call} %*` : `#!/bin/sh\n${call} "$@"`, { mode: 0o755 });
    runDesktopTests(code, { suite: path.join(home, 'a suite.js'), home, env: { HEARD: heard } });
    const words: string[] = JSON.parse(readFileSync(heard, 'utf8'));
    assert.ok(words.includes(`--extensionTestsPath=${path.join(home, 'a suite.js')}`));
    assert.ok(words.includes(`--user-data-dir=${path.join(home, 'data')}`));
  });

  it('find the program in a Mac’s bundle under its old name or its new one', () => {
    const old = path.join(createTemporaryFolder(), 'Electron');
    assert.equal(onMacByItsName(old), path.join(path.dirname(old), 'Code'));
    writeFileSync(old, '');
    assert.equal(onMacByItsName(old), old);
  });
});
