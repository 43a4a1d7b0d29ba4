import { printable } from '../engine/errors';

export const EXIT = { answered: 0, badInput: 1, badUsage: 2 } as const;

const ERASE_LINE = '\r\x1b[K';

let isProgressShown = false;

/** Resolves once the line is written, so that a slow reader or a closed pipe stops the work. */
export function print(line: string): Promise<void> {
  clearProgress();
  return new Promise((resolve) => {
    process.stdout.write(`${line}\n`, (error) => {
      if (!error) resolve(); // A failure ends the process.
    });
  });
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`fifteen: ${printable(message)}\n`);
}

/** One line that the next replaces. Only a terminal gets it. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  const room = (process.stderr.columns || Infinity) - 1;
  process.stderr.write(ERASE_LINE + text.slice(0, room));
  isProgressShown = true;
}

function clearProgress(): void {
  if (isProgressShown) process.stderr.write(ERASE_LINE);
  isProgressShown = false;
}

/** `fifteen deal --count 1000 | head -1` is no failure. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(EXIT.answered);
    warn(`Cannot write the output: ${error.message}.`);
    process.exit(EXIT.badInput);
  });
  process.stderr.on('error', () => {
    // There is nowhere left to report it, and the answers may still have a reader.
  });
}
