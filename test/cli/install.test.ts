import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { version } from '../../package.json';
import { root } from '../../scripts/tools/programs';
import { createTemporaryFolder } from '../support';
import { runIn } from './runIn';

describe('npm install of a packed tarball, in an empty folder', function () {
  this.timeout(120_000);

  it("runs the manual's example, which marks a folder of answers and proves a 4×4", () => {
    const cwd = createTemporaryFolder();
    const run = (program: string, args: string[]) => runIn(cwd, program, args);
    run('npm', ['pack', root, '--ignore-scripts']);
    run('npm', ['install', '--prefix', cwd, '--offline', '--no-audit', `fifteen-${version}.tgz`]);

    const manual = readFileSync(path.join(root, 'docs/library.md'), 'utf8');
    const [, example, output] =
      /```js\n(\/\/ mark\.mjs[^]*?)```[^]*?answers\n([^]*?)\n```/.exec(manual) ?? [];
    writeFileSync(path.join(cwd, 'mark.mjs'), example);
    copyFileSync(path.join(root, 'test/fixtures/positions/hex.txt'), path.join(cwd, 'board.txt'));
    mkdirSync(path.join(cwd, 'answers'));
    const shortest = 'rrrulddluuuldrurdddrullulurrrddldluurddlulurruldrdrd';
    const answers = {
      a: shortest,
      b: `ud${shortest}`,
      c: '10 7 15',
      d: 'banana',
      e: 'No solution',
    };
    for (const [name, text] of Object.entries(answers)) {
      writeFileSync(path.join(cwd, 'answers', `${name}.txt`), text);
    }
    assert.equal(run(process.execPath, ['mark.mjs', 'board.txt', 'answers']), output);
  });
});
