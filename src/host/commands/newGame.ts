import { type QuickPickItem, QuickPickItemKind, window } from 'vscode';
import { parseNewGame } from '../../game/arguments';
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

/** How far from the goal an easy deal is. */
const EASY_DEPTHS = { '3x3': 8, '4x4': 12 };

interface Choice {
  readonly size: string;
  readonly depth?: number;
}

export function newGameCommands(
  parts: Pick<Parts, 'session' | 'surfaces' | 'settings' | 'solver'>,
): Commands {
  const { session, surfaces, settings, solver } = parts;

  async function newGame(argument: unknown = {}): Promise<void> {
    const order = parseNewGame(argument, settings.size());
    if ('start' in order) {
      session.start(order);
    } else {
      const [start] = await solver.deal({ ...order, count: 1 });
      session.start({ start, goal: order.goal, origin: 'practice' });
    }
    surfaces.showBoard();
  }

  async function newGameWithSize(argument: unknown): Promise<void> {
    refuseArgument(argument, 'Give fifteen.newGame a size.');
    const choice = await askForSize(formatSize(settings.size()));
    if (!choice) return;
    const size = formatSize(parseSize(choice.size));
    await session.inTurn(() => newGame({ size, depth: choice.depth }));
    await settings.update('size', size);
  }

  return {
    newGame: { run: newGame, showsBoardAtOnce: true },
    newGameWithSize: { run: newGameWithSize, lingers: 'always' },
  };
}

async function askForSize(current: string): Promise<Choice | undefined> {
  const pick = window.createQuickPick<QuickPickItem & Partial<Choice>>();
  const objectionTo = objectionFrom(parseSize);
  const usual = Object.entries(USUAL_SIZES).map(([size, description]) => ({
    label: size,
    size,
    description,
  }));
  const easy = Object.entries(EASY_DEPTHS).map(([size, depth]) => ({
    label: `Easy ${size}`,
    size,
    depth,
    description: `${depth} moves from the goal, for practice`,
  }));
  const offered = [...usual, { label: '', kind: QuickPickItemKind.Separator }, ...easy];
  pick.title = 'Fifteen: New Game with Size';
  pick.placeholder = 'Choose a size, or type any from 2x2 to 20x20, such as 5x3';
  pick.ignoreFocusOut = true;
  pick.items = offered;
  pick.activeItems = usual.filter(({ size }) => size === current);
  pick.onDidChangeValue((typed) => {
    const isOffered = offered.some(({ label }) =>
      label.toLowerCase().startsWith(typed.toLowerCase()),
    );
    const objection = objectionTo(typed);
    const item = objection ? { label: `$(warning) ${objection}` } : { label: typed, size: typed };
    pick.items = isOffered ? offered : [{ ...item, alwaysShow: true }];
  });
  const choice = await new Promise<Choice | undefined>((resolve) => {
    pick.onDidAccept(() => {
      // A quick typist presses Enter before the list has caught up.
      const { size, depth } = pick.selectedItems.at(0) ?? {};
      if (size !== pick.value && !objectionTo(pick.value)) {
        resolve({ size: pick.value });
      } else if (size) resolve({ size, depth });
    });
    pick.onDidHide(() => resolve(undefined));
    pick.show();
  });
  pick.dispose();
  return choice;
}
