import { type QuickPickItem, window } from 'vscode';
import { parseSetup } from '../../game/arguments';
import { formatSize, parseSize } from '../../notation/size';
import { type Commands, type Parts, refuseArgument } from './command';
import { objectionFrom } from './prompts';

const USUAL_SIZES = {
  '3x3': 'Eight tiles: a quick one',
  '4x4': 'Fifteen tiles: the classic',
  '5x5': '24 tiles',
  '6x6': '35 tiles',
  '7x7': '48 tiles',
  '10x10': '99 tiles',
};

export function newGameCommands(parts: Pick<Parts, 'session' | 'surfaces' | 'settings'>): Commands {
  const { session, surfaces, settings } = parts;

  function newGame(argument: unknown = {}): void {
    session.start(parseSetup(argument, settings.size()));
    surfaces.showBoard();
  }

  async function newGameWithSize(argument: unknown): Promise<void> {
    refuseArgument(argument, 'Give fifteen.newGame a size.');
    const typed = await askForSize(formatSize(settings.size()));
    if (typed === undefined) return;
    const size = formatSize(parseSize(typed));
    await session.inTurn(() => newGame({ size }));
    await settings.update('size', size);
  }

  return {
    newGame: { run: newGame, showsBoardAtOnce: true },
    newGameWithSize: { run: newGameWithSize, lingers: 'always' },
  };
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
