import { Uri, window, workspace } from 'vscode';
import { IllegalArgumentError, quote } from '../../engine/errors';
import { counted } from '../../engine/words';
import { parseFields, parseText } from '../../game/arguments';
import { csvRow, formatCsv } from '../../game/csv';
import type { App } from '../app';
import { tell } from '../notify';
import { RecordsScreen } from '../screens/recordsScreen';

export function showRecords(app: App): void {
  app.show(new RecordsScreen(app));
}

export async function exportRecords(app: App, argument?: unknown): Promise<void> {
  const target = argument === undefined ? await askForTarget() : parseTarget(argument);
  if (!target) return;
  const rows = await app.store.mapRecords(csvRow);
  await workspace.fs.writeFile(target, new TextEncoder().encode(formatCsv(rows)));
  if (argument === undefined) tell(`Exported ${counted(rows.length, 'game')} to ${target.fsPath}.`);
}

function parseTarget(argument: unknown): Uri {
  const path = parseText(parseFields(argument, ['path']).path, 'The path');
  if (/^([a-z]:)?[\\/]/i.test(path)) return Uri.file(path);
  throw new IllegalArgumentError(`The path must be absolute, and ${quote(path)} is not.`);
}

function askForTarget(): Thenable<Uri | undefined> {
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  return window.showSaveDialog({
    title: 'Fifteen: Export Records',
    defaultUri: folder && Uri.joinPath(folder, 'fifteen-records.csv'),
    filters: { CSV: ['csv'] },
  });
}
