const fs = require('node:fs');
const path = require('node:path');
const { chromium } = require('playwright-core');
const { findProgram, root, run } = require('./programs');

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findChromium() {
  return findProgram(NAMES) ?? [chromium.executablePath()].find((file) => fs.existsSync(file));
}

function installChromium() {
  console.log('Installing Chromium');
  if (process.getuid?.() === 0 && isDebian()) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    const packages = ['chromium', 'fonts-liberation'];
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...packages], { env });
  } else {
    const playwright = path.join(root, 'node_modules/playwright-core/cli.js');
    run(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  }
}

/** Not Ubuntu, whose package only points to a snap. */
function isDebian() {
  const file = '/etc/os-release';
  return fs.existsSync(file) && /^ID=debian$/m.test(fs.readFileSync(file, 'utf8'));
}

/** The path of a Chromium, which is installed if there is none. */
function getChromium() {
  const chosen = process.env.FIFTEEN_CHROMIUM;
  if (!chosen && !findChromium()) installChromium();
  const found = chosen ? findProgram([chosen]) : findChromium();
  if (found) return found;
  throw new Error(`Cannot find ${chosen || 'Chromium'}. Set FIFTEEN_CHROMIUM to its full path.`);
}

module.exports = { getChromium };
