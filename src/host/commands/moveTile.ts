import { Disposable, InputBoxValidationSeverity, commands, window } from 'vscode';
import type { Board } from '../../engine/board';
import { IllegalArgumentError } from '../../engine/errors';
import { movableTiles, moveOf, moveTile } from '../../engine/moves';
import { counted, listed } from '../../engine/words';
import { parseMovableTile } from '../../game/arguments';
import { parseTile } from '../../notation/tile';
import { later } from '../../session/commands';
import { TypedEntries } from '../../session/typedEntries';
import { tell } from '../notify';
import { type Commands, type Parts, requireGame } from './command';
import { attempt } from './prompts';

const ALREADY_WON = 'This game is already won.';

export function moveTileCommands(parts: Pick<Parts, 'session' | 'surfaces' | 'store'>): Commands {
  const { session, surfaces, store } = parts;

  function move(tile: number): void {
    surfaces.uncoverBoard();
    session.play({ kind: 'tile', tile, wholeRow: false });
  }

  async function moveOne(argument: unknown): Promise<void> {
    const game = requireGame(session);
    if (game.solved) throw new IllegalArgumentError(ALREADY_WON);
    move(parseMovableTile(argument, game.board));
    // A caller that is told of a win can rely on its record.
    if (game.solved) await store.flush();
  }

  /** Moves the tiles up to the first that cannot move, and throws the reason for that one. */
  function moveAll(entry: string): void {
    const game = requireGame(session);
    if (wordsOf(entry).length === 0) {
      throw new IllegalArgumentError(
        `Type a tile's number, then Enter: ${whichCanMove(game.board)}`,
      );
    }
    for (const word of wordsOf(entry)) if (!game.solved) move(parseMovable(game.board, word));
  }

  /** The classic loop. It resolves when the box closes. */
  async function askForTiles(): Promise<void> {
    const game = session.ensureGame();
    surfaces.showBoard({ preserveFocus: true });
    if (game.solved) {
      const run = (): unknown => commands.executeCommand('fifteen.newGame');
      return tell(ALREADY_WON, { title: 'New Game', run });
    }

    const box = window.createInputBox();
    box.title = 'Fifteen: Move Tile';
    box.placeholder = 'A tile number, or several';
    box.ignoreFocusOut = true;
    const typed = new TypedEntries(async () => {
      box.value = '';
      // VS Code sends that in a microtask. The answer to a later message shows that it has landed.
      await Promise.resolve();
      await commands.executeCommand('noop');
    });
    const object = (message: string | undefined): void => {
      box.validationMessage = message && { message, severity: InputBoxValidationSeverity.Warning };
    };
    const refresh = (): void => {
      const { board, now, solved } = requireGame(session);
      if (solved) return box.hide();
      box.prompt = `${whichCanMove(board)} ${counted(now.moves, 'move')} so far.`;
      object(attempt(() => checkUnfinished(board, typed.entry)).objection);
    };
    const listeners = Disposable.from(
      box,
      box.onDidChangeValue((text) => {
        typed.change(text);
        refresh();
      }),
      box.onDidAccept(() => {
        const entry = typed.accept();
        void session.inTurn(() => object(attempt(() => moveAll(entry)).objection));
      }),
      session.changes.listen(refresh),
      surfaces.editor.closes.listen(() => box.hide()),
      surfaces.keyboard.playInBox(),
    );
    refresh();
    box.show();
    await new Promise((resolve) => box.onDidHide(resolve));
    listeners.dispose();
  }

  const run = (argument: unknown): unknown =>
    argument === undefined ? later(askForTiles()) : moveOne(argument);
  return { moveTile: { run, takesArgument: true } };
}

function wordsOf(entry: string): string[] {
  return entry.match(/[^\s,;]+/g) ?? [];
}

function whichCanMove(board: Board): string {
  return `${listed(movableTiles(board), 'or')} can move.`;
}

function parseMovable(board: Board, word: string): number {
  const tile = parseTile(board, word);
  moveOf(board, tile);
  return tile;
}

/** Throws what is wrong with an entry so far. It does not scold the 1 on the way to 15. */
function checkUnfinished(start: Board, entry: string): void {
  const words = wordsOf(entry);
  const last = words.pop() ?? '';
  const board = words.reduce((now, word) => moveTile(now, parseTile(now, word)), start);
  if (!movableTiles(board).some((tile) => String(tile).startsWith(last))) parseMovable(board, last);
}
