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
import { inTurn } from './turns';

interface Command {
  readonly run: (app: App, argument?: unknown) => unknown;
  /** It resolves to what `run` returns, and not to the State after it. */
  readonly hasOwnResult?: true;
  /** A saved game is loaded first, so that `run` can take hold of it before any later command. */
  readonly needsGame?: true;
  /** When it may wait for the player or for long work, so that later commands must not wait for it. */
  readonly lingers?: 'always' | 'without an argument';
}

const COMMANDS = {
  getState: { run: () => undefined },
  newGame: { run: newGame },
  newGameWithSize: { run: newGameWithSize, lingers: 'always' },
  resumeGame: { run: resumeGame },
  moveTile: { run: moveTile, needsGame: true, lingers: 'without an argument' },
  undo: { run: undo, needsGame: true },
  redo: { run: redo, needsGame: true },
  restart: { run: restart, needsGame: true },
  togglePause: { run: togglePause, needsGame: true },
  hint: { run: hint, needsGame: true, hasOwnResult: true, lingers: 'always' },
  solve: { run: solve, needsGame: true, hasOwnResult: true, lingers: 'always' },
  loadPosition: { run: loadPosition, lingers: 'without an argument' },
  copyPosition: { run: copyPosition, needsGame: true },
  copyMoves: { run: copyMoves, needsGame: true },
  checkSolution: { run: checkSolution, needsGame: true, hasOwnResult: true, lingers: 'always' },
  review: { run: review, needsGame: true, hasOwnResult: true, lingers: 'always' },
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

export async function runCommand(
  app: App,
  name: CommandName,
  argument?: unknown,
): Promise<unknown> {
  const command: Command = COMMANDS[name];
  const lingers = command.lingers === 'always' || (command.lingers && argument === undefined);
  const { result } = await inTurn(async () => {
    if (command.needsGame) await app.loadGame();
    const result = execute(app, command, argument);
    if (!lingers) await result;
    return { result };
  });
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
