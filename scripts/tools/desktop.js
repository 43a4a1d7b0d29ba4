const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { downloadAndUnzipVSCode } = require('@vscode/test-electron');
const { cache, findProgram, root, run } = require('./programs');

const MAC_COMMAND = 'Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

function hasScreen() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** The `code` command of an installed desktop VS Code. */
function findDesktop() {
  // On macOS it is not on PATH until its user puts it there.
  const inMacFolders = ['/', os.homedir()].map((folder) => path.join(folder, MAC_COMMAND));
  const command = findProgram(['code', 'code-insiders', 'codium', ...inMacFolders]);
  // The `code` of a remote terminal cannot load an extension under development.
  return command?.includes('remote-cli') ? undefined : command;
}

/** Resolves to the executable of a desktop VS Code, downloading it the first time. */
async function downloadDesktop() {
  return onMacByItsName(await downloadAndUnzipVSCode({ cachePath: path.join(cache, 'desktop') }));
}

/** Since VS Code 1.131 the program in a Mac's bundle is Code, which test-electron 2 does not know. */
function onMacByItsName(executable) {
  return fs.existsSync(executable) ? executable : executable.replace(/Electron$/, 'Code');
}

/**
 * Runs a test suite inside a desktop VS Code that keeps its files in `home`. It does not use
 * test-electron's `runTests`, whose shell on Windows splits any path that has a space in it.
 */
function runDesktopTests(executable, { suite, home, env }) {
  const flags = [
    '--no-sandbox',
    '--disable-updates',
    '--disable-workspace-trust',
    '--skip-welcome',
    '--skip-release-notes',
    `--user-data-dir=${path.join(home, 'data')}`,
    `--extensions-dir=${path.join(home, 'extensions')}`,
    `--extensionDevelopmentPath=${root}`,
    `--extensionTestsPath=${suite}`,
  ];
  // It is set in VS Code's own child processes, where it would make this VS Code a plain Node.
  run(executable, flags, { env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: undefined } });
}

module.exports = { downloadDesktop, findDesktop, hasScreen, onMacByItsName, runDesktopTests };
