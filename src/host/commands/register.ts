import { type Disposable, Uri, commands } from 'vscode';
import { stateOf } from '../../game/state';
import type { App } from '../app';
import { reportingErrors } from '../notify';
import { checkSolution } from './checkSolution';
import { hint, review, solve } from './coaching';
import { copyMoves, copyPosition } from './copy';
import { loadPosition } from './loadPosition';
import { moveTile } from './moveTile';
import { newGameWithSize } from './newGameWithSize';
import { newGame, redo, restart, resumeGame, togglePause, undo } from './play';
import { exportRecords, showRecords } from './records';

interface Command {
  readonly run: (app: App, argument?: unknown) => unknown;
  /** It resolves to what `run` returns, and not to the State after it. */
  readonly hasOwnResult?: true;
  /** When it may wait for the player or for long work, so that later commands must not wait for it. */
  readonly lingers?: 'always' | 'without an argument';
}

const COMMANDS = {
  getState: { run: () => undefined },
  newGame: { run: newGame },
  newGameWithSize: { run: newGameWithSize, lingers: 'always' },
  resumeGame: { run: resumeGame },
  moveTile: { run: moveTile, lingers: 'without an argument' },
  undo: { run: undo },
  redo: { run: redo },
  restart: { run: restart },
  togglePause: { run: togglePause },
  hint: { run: hint, hasOwnResult: true, lingers: 'always' },
  solve: { run: solve, hasOwnResult: true, lingers: 'always' },
  loadPosition: { run: loadPosition, lingers: 'without an argument' },
  copyPosition: { run: copyPosition },
  copyMoves: { run: copyMoves },
  checkSolution: { run: checkSolution, hasOwnResult: true, lingers: 'always' },
  review: { run: review, hasOwnResult: true, lingers: 'always' },
  showRecords: { run: showRecords },
  exportRecords: { run: exportRecords, lingers: 'always' },
} satisfies Record<string, Command>;
type CommandName = keyof typeof COMMANDS;

export function isCommandName(name: string): name is CommandName {
  return Object.hasOwn(COMMANDS, name);
}

export function registerCommands(app: App): Disposable[] {
  return Object.keys(COMMANDS)
    .filter(isCommandName)
    .map((name) =>
      commands.registerCommand(`fifteen.${name}`, (argument: unknown) =>
        runCommand(app, name, isFromMenu(argument) ? undefined : argument),
      ),
    );
}

let earlierCommands: Promise<unknown> = Promise.resolve();

/** Commands take turns, so that a caller need not wait for one before it sends the next. */
export function runCommand(app: App, name: CommandName, argument?: unknown): Promise<unknown> {
  const command: Command = COMMANDS[name];
  const result = earlierCommands.then(() => execute(app, command, argument));
  const lingers = command.lingers === 'always' || (command.lingers && argument === undefined);
  if (!lingers) earlierCommands = result.catch(() => undefined);
  return result;
}

/** With an argument the caller is a program, and gets a rejection. Without one, a player is told. */
async function execute(
  app: App,
  { run, hasOwnResult }: Command,
  argument: unknown,
): Promise<unknown> {
  const result = await (argument === undefined
    ? reportingErrors(() => run(app))
    : run(app, argument));
  if (hasOwnResult) return result;
  const game = await app.peekGame();
  return game && stateOf(game);
}

function isFromMenu(argument: unknown): boolean {
  return (
    argument instanceof Uri ||
    (typeof argument === 'object' && argument !== null && 'webview' in argument)
  );
}
