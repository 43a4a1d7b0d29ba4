/** The entry point in the web extension host, which may not start workers. */
import { type ExtensionContext, Uri, workspace } from 'vscode';
import { start } from './host/activation';
import { connectInSlices } from './host/solver/slicedConnection';

export function activate(context: ExtensionContext): void {
  const tables = Uri.joinPath(context.extensionUri, 'dist', 'tables.bin');
  start(
    context,
    connectInSlices(async () => workspace.fs.readFile(tables)),
  );
}
