import { Disposable, window } from 'vscode';
import type { Session } from '../session/session';
import type { Bookmark } from './bookmark';
import { VIEW_TYPE } from './surfaces/editorPanel';
import type { Surfaces } from './surfaces/surfaces';

/** Keeps a window with its game: through a reload, and when another window has played on in it. */
export function keepOwnGame(session: Session, surfaces: Surfaces, bookmark: Bookmark): Disposable {
  const catchUp = (): unknown => session.game && session.inTurn(() => undefined);
  return Disposable.from(
    window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(panel, key) {
        if (!session.game) bookmark.followPanel(key);
        return Promise.resolve(surfaces.editor.restore(panel));
      },
    }),
    session.entered.listen((game) => {
      if (!session.isInExercise) bookmark.set(game.id);
      surfaces.postNews('bookmark');
    }),
    // A lesson or a win that has been put away is not what Resume Game should find.
    surfaces.editor.closes.listen(() => {
      if (surfaces.side.visible) return;
      session.endExercise();
      if (session.game?.solved) bookmark.set(undefined);
    }),
    window.onDidChangeWindowState(({ focused }) => focused && catchUp()),
    surfaces.keyboard.moves.listen(() => surfaces.keyboard.isInPage() && catchUp()),
  );
}
