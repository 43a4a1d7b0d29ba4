import { type Disposable, commands } from 'vscode';

/** Sets `fifteen.<key>`, which the `when` clauses of package.json can test. */
export function setContextKey(key: string, value: boolean): Thenable<unknown> {
  return commands.executeCommand('setContext', `fifteen.${key}`, value);
}

/** Registers a second id for a command, so that package.json can give it a second title. */
export function registerAlias(alias: string, command: string): Disposable {
  return commands.registerCommand(alias, () => commands.executeCommand(command));
}
