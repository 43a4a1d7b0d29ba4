import { parseArgs } from 'node:util';
import type { Size } from '../engine/board';
import { messageOf, quote } from '../engine/errors';
import { type Goal, parseGoal } from '../engine/goal';
import { parseSize } from '../notation/size';

/** The command line itself is wrong, whatever is in the files that it names. */
export class UsageError extends Error {}

export interface Call {
  readonly command: Command;
  readonly operands: readonly string[];
  readonly size?: Size;
  readonly seed?: string;
  readonly position?: string;
  readonly goal?: Goal;
  readonly count: number;
  readonly seconds: number;
  readonly json: boolean;
}

const OPTIONS = {
  size: { type: 'string' },
  seed: { type: 'string' },
  position: { type: 'string' },
  goal: { type: 'string' },
  count: { type: 'string' },
  time: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const SYNTAX = {
  play: { options: ['size', 'seed', 'position', 'goal'], operands: [0], takes: 'only options' },
  deal: { options: ['size', 'seed', 'count', 'goal'], operands: [0], takes: 'only options' },
  solve: { options: ['goal', 'time', 'json'], operands: [0, 1], takes: 'one FILE at most' },
  check: {
    options: ['goal', 'time', 'json'],
    operands: [2],
    takes: 'a FILE and then MOVES, in quotes if they hold spaces',
  },
};
type Command = keyof typeof SYNTAX;

const DEFAULT_SECONDS = '60';

export function parseCommandLine(words: string[]): Call | 'help' | 'version' {
  try {
    return parse(words);
  } catch (error) {
    throw new UsageError(messageOf(error).replaceAll('\n', ' '));
  }
}

function parse(args: string[]): Call | 'help' | 'version' {
  // Node's own message for an unknown option would repeat the whole of it, however long.
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option' && !Object.hasOwn(OPTIONS, token.name)) {
      throw new Error(`There is no option ${quote(token.rawName)}.`);
    }
  }
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return 'help';
  if (values.version) return 'version';

  const [word, ...operands] = positionals;
  const command = positionals.length === 0 ? 'play' : parseCommand(word);
  const syntax = SYNTAX[command];
  const name = command === 'play' ? 'The game' : `The ${command} command`;
  const stray = Object.keys(values).find((option) => !syntax.options.includes(option));
  if (stray) throw new Error(`${name} has no option --${stray}.`);
  if (!syntax.operands.includes(operands.length)) throw new Error(`${name} takes ${syntax.takes}.`);

  return {
    command,
    operands,
    size: values.size === undefined ? undefined : parseSize(values.size),
    seed: values.seed,
    position: values.position,
    goal: values.goal === undefined ? undefined : parseGoal(values.goal),
    count: parsePositive(values.count ?? '1', /^\d{1,15}$/, '--count is a whole number'),
    seconds: parsePositive(
      values.time ?? DEFAULT_SECONDS,
      /^(\d+|\d*\.\d+)$/,
      '--time is a number of seconds',
    ),
    json: values.json ?? false,
  };
}

function parseCommand(word: string): Command {
  if (word === 'deal' || word === 'solve' || word === 'check') return word;
  throw new Error(`${quote(word)} is not a command: use deal, solve or check, or none to play.`);
}

function parsePositive(text: string, form: RegExp, rule: string): number {
  if (form.test(text) && Number(text) > 0) return Number(text);
  throw new Error(`${rule} above 0, not ${quote(text)}.`);
}
