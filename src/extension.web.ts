/** The entry point in the web extension host. */
import { type ExtensionContext, Uri, workspace } from 'vscode';
import { start } from './host/activation';
import { connectInBrowser } from './host/solver/webConnection';

export function activate(context: ExtensionContext): void {
  const readFile = async (name: string): Promise<Uint8Array> =>
    workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist', name));
  start(context, connectInBrowser(readFile));
}
