const fs = require('node:fs');
const { run } = require('./programs');

/** Installs packages when this is root on Debian, and returns whether it did. */
function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !isDebian()) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...packages], { env });
  return true;
}

/** Not Ubuntu, whose browser packages only point to snaps. */
function isDebian() {
  const file = '/etc/os-release';
  return fs.existsSync(file) && /^ID=debian$/m.test(fs.readFileSync(file, 'utf8'));
}

module.exports = { installFromDebian };
