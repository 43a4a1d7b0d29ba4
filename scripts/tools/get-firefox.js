const { installFromDebian } = require('./debian');
const { findProgram } = require('./programs');

/** The path of a Firefox. On Debian it is installed if there is none. */
function getFirefox() {
  const chosen = process.env.FIFTEEN_FIREFOX;
  const find = () => findProgram(chosen ? [chosen] : ['firefox-esr', 'firefox']);
  if (!chosen && !find()) installFromDebian(['firefox-esr']);
  const found = find();
  if (found) return found;
  throw new Error(`Cannot find ${chosen || 'Firefox'}. Set FIFTEEN_FIREFOX to its full path.`);
}

module.exports = { getFirefox };
