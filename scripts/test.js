/** Runs every check, in two lanes. A third starves the tests on two cores. */
const { exec } = require('node:child_process');
const { isWindows, root, runNpm } = require('./tools/programs');

const LANES = isWindows
  ? [['check', 'test:unit', 'test:cli'], ['test:desktop']]
  : [
      ['test:ui', 'test:host'],
      ['check', 'test:unit', 'test:cli', 'test:alone'],
    ];

/** Prints each script's output whole, and resolves to the names of those that failed. */
async function runInOrder(scripts) {
  const failed = [];
  for (const script of scripts) {
    const start = Date.now();
    await new Promise((resolve) => {
      exec(`npm run ${script} 2>&1`, { cwd: root, maxBuffer: Infinity }, (error, output) => {
        console.log(`${output}\n${script} took ${Math.round((Date.now() - start) / 1000)} s.`);
        if (error) failed.push(script);
        resolve();
      });
    });
  }
  return failed;
}

async function test() {
  runNpm(['run', 'package']);
  // Once, before two suites could both begin to download them.
  if (!isWindows) {
    await require('./tools/get-code-server').getCodeServer();
    require('./tools/get-chromium').getChromium();
  }
  console.log(`Running ${LANES.flat().join(', ')}. Each prints when it ends, which takes minutes.`);
  const failed = (await Promise.all(LANES.map(runInOrder))).flat();
  if (isWindows) {
    console.log(
      'Left out, since code-server has no Windows build: test:ui and test:alone, which play the ' +
        'installed package by keys and clicks, and the test that runs an npm install as the extension.',
    );
  }
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
  console.log('All passed.');
}

test().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
