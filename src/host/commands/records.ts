import { Uri, window, workspace } from 'vscode';
import { IllegalArgumentError, quote } from '../../engine/errors';
import { counted } from '../../engine/words';
import { parseFields, parseText } from '../../game/arguments';
import { csvRow, formatCsv } from '../../game/csv';
import { writeWhole } from '../files';
import { tell } from '../notify';
import { RecordsScreen } from '../screens/recordsScreen';
import type { Commands, Parts } from './command';

export function recordsCommands(
  parts: Pick<Parts, 'session' | 'surfaces' | 'store' | 'solver'>,
): Commands {
  async function exportRecords(argument: unknown): Promise<void> {
    const target = argument === undefined ? await askForTarget() : parseTarget(argument);
    if (!target) return;
    const rows = await parts.store.mapRecords(csvRow);
    await writeWhole(target, formatCsv(rows));
    if (argument === undefined)
      tell(`Exported ${counted(rows.length, 'game')} to ${target.fsPath}.`);
  }

  return {
    showRecords: {
      run: () => parts.surfaces.showSheet((outlet) => new RecordsScreen(outlet, parts)),
    },
    exportRecords: { run: exportRecords, lingers: 'always' },
  };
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
