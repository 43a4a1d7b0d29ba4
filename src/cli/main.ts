import { version } from '../../package.json';
import { messageOf } from '../engine/errors';
import { UsageError, parseCommandLine } from './arguments';
import { check } from './check';
import { printDeals } from './deal';
import { HELP } from './help';
import { EXIT, clearProgress, endQuietlyOnClosedPipe, print, warn } from './output';
import { play } from './play';
import { solve } from './solve';

const COMMANDS = { play, deal: printDeals, solve, check };

async function run(words: string[]): Promise<number> {
  try {
    const call = parseCommandLine(words);
    if (call === 'help' || call === 'version') {
      await print(call === 'help' ? HELP : version);
      return EXIT.answered;
    }
    return await COMMANDS[call.command](call);
  } catch (error) {
    const isUsage = error instanceof UsageError;
    warn(messageOf(error) + (isUsage ? ' See fifteen --help.' : ''));
    return isUsage ? EXIT.badUsage : EXIT.badInput;
  }
}

endQuietlyOnClosedPipe();
void run(process.argv.slice(2)).then((status) => {
  clearProgress();
  process.exitCode = status;
});
