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

type Command = (app: App, argument?: unknown) => Promise<unknown>;

/** Commands that resolve to the State after them. */
const WITH_STATE = {
  getState: () => Promise.resolve(),
  newGame,
  newGameWithSize,
  resumeGame,
  moveTile,
  undo,
  redo,
  restart,
  togglePause,
  loadPosition,
  copyPosition,
  copyMoves,
  showRecords,
  exportRecords,
} satisfies Record<string, Command>;

const COMMANDS = { ...WITH_STATE, hint, solve, checkSolution, review } satisfies Record<
  string,
  Command
>;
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

/** With an argument the caller is a program, and gets a rejection. Without one, a player is told. */
export async function runCommand(
  app: App,
  name: CommandName,
  argument?: unknown,
): Promise<unknown> {
  const command: Command = COMMANDS[name];
  const result = await (argument === undefined
    ? reportingErrors(() => command(app))
    : command(app, argument));
  if (!Object.hasOwn(WITH_STATE, name)) return result;
  const game = await app.peekGame();
  return game && stateOf(game);
}

function isFromMenu(argument: unknown): boolean {
  return (
    argument instanceof Uri ||
    (typeof argument === 'object' && argument !== null && 'webview' in argument)
  );
}
