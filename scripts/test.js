/** Runs every check. The suites that need no VS Code run beside those that do. */
const { exec } = require('node:child_process');
const { isWindows, root, runNpm } = require('./tools/programs');

const WITHOUT_VS_CODE = ['check', 'test:unit', 'test:cli'];
const IN_VS_CODE = isWindows ? ['test:desktop'] : ['test:ui', 'test:host'];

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
  console.log(
    `Running ${WITHOUT_VS_CODE.join(', ')} beside ${IN_VS_CODE.join(', ')}. This takes minutes.`,
  );
  const failed = (await Promise.all([WITHOUT_VS_CODE, IN_VS_CODE].map(runInOrder))).flat();
  if (isWindows) {
    console.log(
      'Left out, since code-server has no Windows build: test:ui, which plays the installed package ' +
        'by keys and clicks, and the test that runs an npm install as the extension.',
    );
  }
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
  console.log('All passed.');
}

test().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
