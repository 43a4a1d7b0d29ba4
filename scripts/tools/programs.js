const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.resolve(__dirname, '../..');
const cache = path.join(root, '.cache');
const isWindows = process.platform === 'win32';

/** The path of the first of `names` that is installed. A name may also be a full path. */
function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const endings = isWindows ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => (path.isAbsolute(name) ? name : folders.map((at) => path.join(at, name))))
    .flatMap((file) => endings.map((ending) => file + ending))
    .find(isProgram);
}

/** PATH may hold a folder that cannot be read, or a file where a folder should be. */
function isProgram(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Runs a program to its end, and gives its piped output. Throws unless it succeeds. */
function run(program, args, options = {}) {
  // Windows runs batch files only through a shell, which splits unquoted words at spaces.
  const shell = program.endsWith('.cmd');
  const [command, ...words] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  const result = spawnSync(command, words, { cwd: root, stdio: 'inherit', shell, ...options });
  if (result.status === 0) return String(result.stdout ?? '').trim();
  const cause = result.error?.message ?? `status ${result.status ?? result.signal}`;
  throw new Error(`${program} ${args.join(' ')} failed: ${cause}\n${result.stderr ?? ''}`.trim());
}

function runNpm(args, options) {
  return run(findProgram(['npm']) ?? 'npm', args, options);
}

module.exports = { root, cache, isWindows, findProgram, run, runNpm };
