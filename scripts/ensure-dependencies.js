const fs = require('node:fs');
const path = require('node:path');
const { root, runNpm } = require('./tools/programs');

function packagesIn(lockFile) {
  const file = path.join(root, lockFile);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isUpToDate = Object.entries(packagesIn('package-lock.json')).every(([name, wanted]) => {
  if (name === '') return true;
  // Optional packages are absent when they are for another platform.
  return installed[name] ? installed[name].version === wanted.version : wanted.optional;
});

// No dependency needs its install script, and whoever called this builds next.
if (!isUpToDate) runNpm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
