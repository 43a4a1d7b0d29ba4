const fs = require('node:fs');
const path = require('node:path');
const { cache, findProgram, run } = require('./programs');

const version = process.env.FIFTEEN_CODE_SERVER_VERSION || '4.114.0';

/** Where each way of installing puts code-server's own Node, and its entry point. */
const fromConda = { node: 'bin/node', entry: 'share/code-server/out/node/entry.js' };
const fromRelease = { node: 'lib/node', entry: 'out/node/entry.js' };

function findConda() {
  if (process.platform === 'win32') return undefined; // code-server has no Windows build.
  return findProgram(['micromamba', 'mamba', 'conda']);
}

/** Resolves to the paths of code-server's `node` and `entry`, downloading it the first time. */
async function getCodeServer() {
  const folder = path.join(cache, `code-server-${version}`);
  // Written last, so that an interrupted download is never taken for a whole one.
  const receipt = path.join(folder, 'installed.json');
  if (!fs.existsSync(receipt)) {
    console.log(`Installing code-server ${version} in ${folder}`);
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(cache, { recursive: true });
    const conda = findConda();
    const layout = conda ? installWithConda(conda, folder) : await installRelease(folder);
    fs.writeFileSync(receipt, JSON.stringify(layout));
  }
  const { node, entry } = JSON.parse(fs.readFileSync(receipt, 'utf8'));
  return { node: path.join(folder, node), entry: path.join(folder, entry) };
}

function installWithConda(conda, folder) {
  const source = ['--override-channels', '--channel', 'conda-forge', `code-server=${version}`];
  run(conda, ['create', '--yes', '--quiet', '--prefix', folder, ...source]);
  return fromConda;
}

async function installRelease(folder) {
  const system = { linux: 'linux', darwin: 'macos' }[process.platform];
  const processor = { x64: 'amd64', arm64: 'arm64' }[process.arch];
  if (!system || !processor) {
    throw new Error(`code-server has no build for ${process.platform} on ${process.arch}.`);
  }
  const archive = `code-server-${version}-${system}-${processor}.tar.gz`;
  const url = `https://github.com/coder/code-server/releases/download/v${version}/${archive}`;
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(`Could not download ${url}. Install micromamba to get it from conda-forge.`);
  }
  fs.mkdirSync(folder);
  run('tar', ['-xzf', '-', '--strip-components=1', '-C', folder], {
    input: Buffer.from(await response.arrayBuffer()),
    stdio: 'pipe',
  });
  return fromRelease;
}

module.exports = { findConda, getCodeServer };
