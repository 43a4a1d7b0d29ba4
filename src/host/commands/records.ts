import { type Disposable, commands } from 'vscode';
import { later } from '../../session/commands';
import { RecordsPresenter } from '../presenters/recordsPresenter';
import type { Commands, Parts } from './command';
import { exportRecords } from './exportRecords';
import { importRecords } from './importRecords';

export function recordsCommands(
  parts: Pick<Parts, 'session' | 'surfaces' | 'store' | 'solver'>,
): Commands {
  const { store, surfaces } = parts;
  return {
    showRecords: { run: () => surfaces.showSheet((outlet) => new RecordsPresenter(outlet, parts)) },
    exportRecords: {
      run: (argument) => later(exportRecords(store, argument)),
      takesArgument: true,
    },
    importRecords: {
      run: (argument) => later(importRecords(store, argument)),
      takesArgument: true,
      hasOwnResult: true,
    },
  };
}

/** Keeps the context key `fifteen.hasRecords`, which shows Export Records in the palette. */
export function followRecords({ session, store }: Pick<Parts, 'session' | 'store'>): Disposable[] {
  let hasRecords = false;
  const set = (value: boolean): void => {
    hasRecords = value;
    void commands.executeCommand('setContext', 'fifteen.hasRecords', value);
  };
  // Storage that cannot be listed is reported when a game is looked for.
  const look = (): void => void store.hasRecords().then(set, () => undefined);
  look();
  return [store.recordEdits.listen(look), session.won.listen(() => hasRecords || look())];
}
