import { type QuickPickItem, window } from 'vscode';
import { IllegalArgumentError } from '../../engine/errors';
import { formatSize, parseSize } from '../../notation/size';
import type { App } from '../app';
import { newGame } from './play';
import { objectionFrom } from './prompts';

const TITLE = 'Fifteen: New Game with Size';
const USUAL_SIZES = {
  '3x3': 'Eight tiles: a quick one',
  '4x4': 'Fifteen tiles: the classic',
  '5x5': '24 tiles',
  '6x6': '35 tiles',
  '7x7': '48 tiles',
  '10x10': '99 tiles',
};
const OTHER: QuickPickItem = {
  label: 'Another size…',
  description: 'Any width and height from 2 to 20',
  alwaysShow: true,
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
  const pick = window.createQuickPick();
  const usual = Object.entries(USUAL_SIZES).map(([label, description]) => ({ label, description }));
  pick.title = TITLE;
  pick.placeholder = 'Choose a size, or type one such as 5x3';
  pick.items = [...usual, OTHER];
  pick.activeItems = usual.filter(({ label }) => label === current);
  const choice = await new Promise<{ item?: QuickPickItem; typed: string } | undefined>(
    (resolve) => {
      pick.onDidAccept(() => resolve({ item: pick.selectedItems.at(0), typed: pick.value }));
      pick.onDidHide(() => resolve(undefined));
      pick.show();
    },
  );
  pick.dispose();
  if (!choice) return undefined;
  const validateInput = objectionFrom(parseSize);
  if (!validateInput(choice.typed)) return choice.typed;
  if (choice.item && choice.item !== OTHER) return choice.item.label;
  const value = choice.typed || current;
  return window.showInputBox({ title: TITLE, prompt: 'Width x height', value, validateInput });
}
