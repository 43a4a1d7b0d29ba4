import { type QuickPickItem, window } from 'vscode';
import type { Save } from '../../game/save';
import { describeUnfinished } from '../../game/unfinished';
import { kindOf } from '../../storage/copies';
import { tell } from '../notify';
import type { Commands, Parts } from './command';

export function switchCommands(parts: Pick<Parts, 'session' | 'surfaces' | 'store'>): Commands {
  const { session, surfaces, store } = parts;

  async function choices(): Promise<(QuickPickItem & { id: string })[]> {
    const saves = (await store.unfinishedSaves()).filter(
      (save) =>
        save.id !== session.game?.id && (kindOf(save) !== 'untouched' || save.origin === 'loaded'),
    );
    const isSolve = (save: Save): number => Number(kindOf(save) === 'speed solve');
    return saves
      .sort((a, b) => isSolve(a) - isSolve(b))
      .flatMap((save) => describeUnfinished(save, new Date()) ?? []);
  }

  async function askForGame(): Promise<(() => unknown) | undefined> {
    const items = await choices();
    if (items.length === 0) return void tell('There is no other unfinished game.');
    const placeHolder = 'Which game? The one on the board is kept too.';
    const chosen = await window.showQuickPick(items, {
      title: 'Fifteen: Switch Game',
      placeHolder,
      ignoreFocusOut: true,
    });
    if (!chosen) return undefined;
    surfaces.showBoard();
    return async () => {
      if (!(await session.switchTo(chosen.id))) tell('That game can no longer be read.');
    };
  }

  return { switchGame: { prepare: askForGame } };
}
