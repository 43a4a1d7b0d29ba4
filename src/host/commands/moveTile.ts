import { InputBoxValidationSeverity, type InputBoxValidationMessage, window } from 'vscode';
import type { Board } from '../../engine/board';
import { IllegalArgumentError, messageOf } from '../../engine/errors';
import { movableTiles, moveOf } from '../../engine/moves';
import { counted, listed } from '../../engine/words';
import { parseMovableTile } from '../../game/arguments';
import { parseTile } from '../../notation/tile';
import type { App } from '../app';
import { tell } from '../notify';
import { newGame, requireGame } from './play';

const ALREADY_WON = 'This game is already won.';

export async function moveTile(app: App, argument?: unknown): Promise<void> {
  if (argument === undefined) return askForTiles(app);
  const game = requireGame(app);
  if (game.solved) throw new IllegalArgumentError(ALREADY_WON);
  move(app, parseMovableTile(argument, game.board));
  // A caller that is told of a win can rely on its record.
  if (game.solved) await app.store.flush();
}

function move(app: App, tile: number): void {
  app.switchTo(app.play);
  app.session.play({ kind: 'tile', tile, wholeRow: false });
}

/** The classic loop. It resolves when the box closes. */
async function askForTiles(app: App): Promise<void> {
  await app.resumeGame({ preserveFocus: true });
  const { session } = app;
  if (session.game?.solved) {
    return tell(ALREADY_WON, { title: 'New Game', run: () => newGame(app) });
  }

  const box = window.createInputBox();
  box.title = 'Fifteen: Move Tile';
  box.placeholder = 'Tile number';
  box.ignoreFocusOut = true;
  const refresh = (): void => {
    const { game } = session;
    if (!game || game.solved) return box.hide();
    const movable = listed(movableTiles(game.board), 'or');
    box.prompt = `${movable} can move. ${counted(game.history.moves, 'move')} so far.`;
    const isUnfinished = movableTiles(game.board).some((tile) =>
      String(tile).startsWith(box.value.trim()),
    );
    box.validationMessage = isUnfinished ? undefined : objectionTo(game.board, box.value);
  };
  const accept = (): void => {
    const board = session.game?.board;
    if (!board || box.value.trim() === '') return;
    const typed = box.value;
    box.validationMessage = objectionTo(board, typed);
    // Selected, so that the next number replaces it.
    if (box.validationMessage) return void (box.valueSelection = [0, typed.length]);
    box.value = '';
    move(app, parseTile(board, typed));
  };
  const listeners = [
    box.onDidChangeValue(refresh),
    box.onDidAccept(accept),
    session.onDidChange(refresh),
    app.panel.onDidChangePresence((presence) => presence === 'closed' && box.hide()),
  ];
  const closed = new Promise((resolve) => listeners.push(box.onDidHide(resolve)));
  refresh();
  box.show();
  await closed;
  [box, ...listeners].forEach((disposable) => void disposable.dispose());
}

function objectionTo(board: Board, typed: string): InputBoxValidationMessage | undefined {
  try {
    moveOf(board, parseTile(board, typed));
    return undefined;
  } catch (error) {
    return { message: messageOf(error), severity: InputBoxValidationSeverity.Warning };
  }
}
