/** Where files are, which depends on where VS Code and the extension run. */
import { ExtensionKind, UIKind, Uri, env, extensions, workspace } from 'vscode';
import { name as extensionName, publisher } from '../../package.json';
import { IllegalArgumentError, quote } from '../engine/errors';
import { parseText } from '../engine/fields';

const REMOTE = 'vscode-remote';

/** The file that a command's `path` names. In a remote window it is on the remote machine. */
export function parsePath(value: unknown): Uri {
  const path = parseText(value, 'The path');
  if (!/^([a-z]:)?[\\/]/i.test(path)) {
    throw new IllegalArgumentError(`The path must be absolute, and ${quote(path)} is not.`);
  }
  const runsThere =
    extensions.getExtension(`${publisher}.${extensionName}`)?.extensionKind ===
    ExtensionKind.Workspace;
  if (env.remoteName === undefined || runsThere) return Uri.file(path);

  // The remote machine's authority can only be learned from a file or folder that is open on it.
  const open = [...(workspace.workspaceFolders ?? []), ...workspace.textDocuments];
  const remote = open.find(({ uri }) => uri.scheme === REMOTE)?.uri;
  if (!remote) {
    throw new IllegalArgumentError('A path in a remote window needs an open folder or file there.');
  }
  const slashed = path.startsWith('/') ? path : `/${path.replaceAll('\\', '/')}`;
  return Uri.from({ scheme: REMOTE, authority: remote.authority, path: slashed });
}

export function nameOf(file: Uri): string {
  return file.path.slice(file.path.lastIndexOf('/') + 1);
}

/** Where a save dialog should begin: in the open folder, else at home. A browser has no home. */
export function suggestedFile(name: string): Uri {
  const variables = typeof process === 'undefined' ? {} : process.env;
  const home = Uri.file(variables.USERPROFILE ?? variables.HOME ?? '/');
  return Uri.joinPath(workspace.workspaceFolders?.at(0)?.uri ?? home, name);
}

/**
 * Without a remote machine, VS Code on the web needs the browser's own file pickers. An extension
 * cannot test for those, so this tests for `queryPermission`, which only browsers with them have.
 */
export function hasFileDialogs(): boolean {
  if (env.uiKind !== UIKind.Web || env.remoteName !== undefined) return true;
  const { FileSystemHandle } = globalThis as { FileSystemHandle?: { prototype: object } };
  return FileSystemHandle !== undefined && 'queryPermission' in FileSystemHandle.prototype;
}
