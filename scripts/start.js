const { randomBytes } = require('node:crypto');
const path = require('node:path');
const { resolveCliPathFromVSCodeExecutablePath } = require('@vscode/test-electron');
const {
  createSettings,
  installExtensions,
  packagedExtension,
  serve,
} = require('./tools/code-server');
const { downloadDesktop, findDesktop, hasScreen } = require('./tools/desktop');
const { findConda } = require('./tools/get-code-server');
const { cache, root, run, runNpm } = require('./tools/programs');

const launcher = path.join(__dirname, 'launcher');
/** Settings and saved games, kept from one start to the next. */
const home = path.join(cache, 'play');

function openDesktop(command, flags = []) {
  const extensions = [root, launcher].map((folder) => `--extensionDevelopmentPath=${folder}`);
  run(command, ['--new-window', ...extensions, ...flags]);
  console.log('Fifteen is opening in a new VS Code window.');
}

async function openDownloadedDesktop() {
  const command = resolveCliPathFromVSCodeExecutablePath(await downloadDesktop());
  createSettings(home);
  openDesktop(command, [
    `--user-data-dir=${path.join(home, 'data')}`,
    `--extensions-dir=${path.join(home, 'desktop-extensions')}`,
  ]);
}

async function openCodeServer() {
  createSettings(home);
  await installExtensions(home, [packagedExtension, launcher]);
  // code-server offers a terminal, so not even loopback goes without a password.
  const password = randomBytes(12).toString('hex');
  const server = await serve(home, {
    flags: ['--auth=password', ...(hasScreen() ? ['--open'] : [])],
    env: { PASSWORD: password, HASHED_PASSWORD: undefined },
  });
  console.log(`\nFifteen is at  ${server.url}\nPassword       ${password}\n\nCtrl+C stops it.`);
  void server.ended.then(() => {
    console.error(`code-server ended:\n${server.log()}`);
    process.exitCode = 1;
  });
}

/** The ways to a VS Code that this machine offers, best first. */
function waysToOpen() {
  if (!hasScreen()) return [openCodeServer];
  const installed = findDesktop();
  return [
    ...(installed ? [() => openDesktop(installed)] : []),
    ...(findConda() ? [openCodeServer] : []),
    openDownloadedDesktop,
  ];
}

async function start() {
  runNpm(['run', 'package']);
  for (const open of waysToOpen()) {
    try {
      return await open();
    } catch (error) {
      console.error(error.message);
    }
  }
  throw new Error(
    'Could not open a VS Code. Install desktop VS Code (https://code.visualstudio.com), or ' +
      'micromamba (https://mamba.readthedocs.io) to play in a browser, and run "npm start" again.',
  );
}

start().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
