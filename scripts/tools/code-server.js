const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { name, version } = require('../../package.json');
const { getCodeServer } = require('./get-code-server');
const { cache, root, run } = require('./programs');

const packagedExtension = path.join(root, `${name}-${version}.vsix`);

/** Leaves the editor area empty, with nothing to dismiss. */
const quietSettings = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'security.workspace.trust.startupPrompt': 'never',
};

/** How to call code-server so that it keeps all of its files in `home`. */
async function commandFor(home) {
  const { node, entry } = await getCodeServer();
  const args = [
    entry,
    `--config=${path.join(home, 'config.yaml')}`,
    `--user-data-dir=${path.join(home, 'data')}`,
    `--extensions-dir=${path.join(home, 'extensions')}`,
  ];
  // From a terminal inside VS Code, these would hand the call over to that VS Code.
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^(VSCODE|CODE_SERVER)_/.test(key),
  );
  const env = {
    ...Object.fromEntries(inherited),
    // Its native modules load only in the Node that it came with.
    PATH: path.dirname(node) + path.delimiter + process.env.PATH,
    XDG_DATA_HOME: home,
    EXTENSIONS_GALLERY: '{}',
    // Every window starts an extension host, which need not compile VS Code again.
    NODE_COMPILE_CACHE: path.join(cache, 'compiled'),
  };
  return { node, args, env };
}

/** Writes the user settings, unless `home` already has some. */
function createSettings(home, settings = {}) {
  const file = path.join(home, 'data/User/settings.json');
  if (fs.existsSync(file)) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify({ ...quietSettings, ...settings }, null, 2));
}

/** Replaces the extensions in `home` with `sources`, each a .vsix or an extension's folder. */
async function installExtensions(home, sources) {
  const extensions = path.join(home, 'extensions');
  const isPackage = (source) => source.endsWith('.vsix');
  fs.rmSync(extensions, { recursive: true, force: true });
  // Folders first: VS Code adopts those that it finds here only before its first install.
  for (const folder of sources.filter((source) => !isPackage(source))) {
    fs.cpSync(folder, path.join(extensions, path.basename(folder)), { recursive: true });
  }
  for (const vsix of sources.filter(isPackage)) {
    if (!fs.existsSync(vsix)) throw new Error(`${vsix} is missing. Run "npm run package".`);
    await runCodeServer(home, ['--install-extension', vsix]);
  }
}

/** Runs one of code-server's own commands, such as `--install-extension`, to its end. */
async function runCodeServer(home, flags) {
  const { node, args, env } = await commandFor(home);
  run(node, [...args, ...flags], { env, stdio: 'pipe' });
}

/**
 * The flag that leaves VS Code only its built-in themes and Java. Each window starts the rest, most
 * of them languages, and that is much of what a test's window costs.
 */
async function withFewBuiltIns(home) {
  const { entry } = await getCodeServer();
  const all = path.resolve(entry, '../../../lib/vscode/extensions');
  const few = path.join(home, 'built-in');
  fs.mkdirSync(few);
  for (const name of fs.readdirSync(all).filter((each) => /^(theme-|java$)/.test(each))) {
    fs.symlinkSync(path.join(all, name), path.join(few, name));
  }
  return `--builtin-extensions-dir=${few}`;
}

/** Serves on loopback until `stop()`, or until this process ends. */
async function serve(home, { flags, env: extraEnv }) {
  const { node, args, env } = await commandFor(home);
  const offline = ['--bind-addr=127.0.0.1:0', '--disable-telemetry', '--disable-update-check'];
  // In a process group of its own, so that one signal also ends its extension hosts.
  const server = spawn(node, [...args, ...offline, '--disable-proxy', ...flags], {
    env: { ...env, ...extraEnv },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const ended = once(server, 'exit');
  const kill = () => process.kill(-server.pid, 'SIGKILL');
  process.prependListener('exit', kill);
  server.once('exit', () => process.off('exit', kill));

  let log = '';
  const url = await new Promise((resolve, reject) => {
    const read = (text) => {
      log += text;
      const address = /listening on (http:\S+)\//.exec(log);
      if (address) resolve(address[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    ended.then(() => reject(new Error(`code-server ended:\n${log}`)), reject);
  });
  const stop = async () => {
    if (server.exitCode === null && server.signalCode === null) kill();
    await ended;
  };
  return { url, stop, ended, log: () => log };
}

// Node skips its exit listeners when a signal ends it.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

module.exports = {
  createSettings,
  installExtensions,
  packagedExtension,
  runCodeServer,
  serve,
  withFewBuiltIns,
};
