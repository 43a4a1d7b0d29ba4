import { type Disposable, Uri, commands } from 'vscode';
import { type State, stateOf } from '../../game/publicState';
import { reportingErrors } from '../notify';
import { checkCommands } from './checkSolution';
import { coachingCommands } from './coaching';
import { type Command, type Parts, refuseArgument } from './command';
import { copyCommands } from './copy';
import { dailyCommands } from './daily';
import { loadCommands } from './loadPosition';
import { moveTileCommands } from './moveTile';
import { newGameCommands } from './newGame';
import { pictureCommands } from './picture';
import { playCommands } from './play';
import { recordsCommands } from './records';
import { reviewCommands } from './review';
import { switchCommands } from './switchGame';
import { teachingCommands } from './teaching';

const GROUPS = [
  newGameCommands,
  playCommands,
  moveTileCommands,
  switchCommands,
  coachingCommands,
  teachingCommands,
  dailyCommands,
  reviewCommands,
  loadCommands,
  checkCommands,
  copyCommands,
  recordsCommands,
  pictureCommands,
];

export function registerCommands(parts: Parts): Disposable[] {
  return GROUPS.flatMap((group) => Object.entries(group(parts))).map(([name, command]) =>
    commands.registerCommand(`fifteen.${name}`, (argument: unknown) =>
      runInTurn(parts, command, isFromMenu(argument) ? undefined : argument),
    ),
  );
}

async function runInTurn(
  { session, surfaces }: Parts,
  { run, hasOwnResult, lingers, refusesArgument, showsBoardAtOnce }: Command,
  argument: unknown,
): Promise<unknown> {
  if (refusesArgument) refuseArgument(argument);
  const isForPlayer = argument === undefined;
  if (isForPlayer && showsBoardAtOnce) surfaces.showBoard();
  const state = (): State | undefined => session.game && stateOf(session.game);
  // A program gets a rejection. A player is told.
  const execute = async (): Promise<unknown> => {
    const result = await (isForPlayer ? reportingErrors(() => run()) : run(argument));
    return hasOwnResult ? result : state();
  };
  if (!(lingers === 'always' || (lingers && isForPlayer))) return session.inTurn(execute);
  const { result } = await session.inTurn(() => ({ result: execute() }));
  return result;
}

/** An editor's menus pass its file, and a page's menus pass its context. */
function isFromMenu(argument: unknown): boolean {
  if (argument instanceof Uri) return true;
  return typeof argument === 'object' && argument !== null && 'webview' in argument;
}
