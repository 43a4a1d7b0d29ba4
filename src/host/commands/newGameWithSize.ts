import { type QuickPickItem, window } from 'vscode';
import { IllegalArgumentError } from '../../engine/errors';
import { formatSize, parseSize } from '../../notation/size';
import type { App } from '../app';
import { newGame } from './play';
import { objectionFrom } from './prompts';

const USUAL_SIZES = {
  '3x3': 'Eight tiles: a quick one',
  '4x4': 'Fifteen tiles: the classic',
  '5x5': '24 tiles',
  '6x6': '35 tiles',
  '7x7': '48 tiles',
  '10x10': '99 tiles',
};

export async function newGameWithSize(app: App, argument?: unknown): Promise<void> {
  if (argument !== undefined) {
    throw new IllegalArgumentError('This command takes no argument. Give fifteen.newGame a size.');
  }
  const typed = await askForSize(formatSize(app.settings.size()));
  if (typed === undefined) return;
  const size = formatSize(parseSize(typed));
  await newGame(app, { size });
  await app.settings.update('size', size);
}

async function askForSize(current: string): Promise<string | undefined> {
  const pick = window.createQuickPick<QuickPickItem & { size?: string }>();
  const usual = Object.entries(USUAL_SIZES).map(([size, description]) => ({
    label: size,
    size,
    description,
  }));
  pick.title = 'Fifteen: New Game with Size';
  pick.placeholder = 'Choose a size, or type any from 2x2 to 20x20, such as 5x3';
  pick.items = usual;
  pick.activeItems = usual.filter(({ size }) => size === current);
  pick.onDidChangeValue((typed) => {
    const isUsual = usual.some(({ size }) => size.startsWith(typed));
    const objection = objectionFrom(parseSize)(typed);
    const item = objection ? { label: `$(warning) ${objection}` } : { label: typed, size: typed };
    pick.items = isUsual ? usual : [{ ...item, alwaysShow: true }];
  });
  const size = await new Promise<string | undefined>((resolve) => {
    pick.onDidAccept(() => {
      // A quick typist presses Enter before the list has caught up.
      const chosen = objectionFrom(parseSize)(pick.value)
        ? pick.selectedItems.at(0)?.size
        : pick.value;
      if (chosen) resolve(chosen);
    });
    pick.onDidHide(() => resolve(undefined));
    pick.show();
  });
  pick.dispose();
  return size;
}
