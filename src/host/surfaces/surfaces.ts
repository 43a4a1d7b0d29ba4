import type { Presence } from '../../session/presence';
import type { MakeScreen, Screen } from '../screens/screen';
import { EditorPanel, type Placement } from './editorPanel';
import { Keyboard } from './keyboard';
import type { Surface, SurfaceOptions } from './surface';

/** Chooses where things are shown, and tells the session what the player can see. */
export class Surfaces {
  readonly editor: EditorPanel;
  readonly keyboard: Keyboard;

  constructor(presence: Presence, options: Omit<SurfaceOptions, 'onSight' | 'onKeyboard'>) {
    const onSight = (): void => {
      const sights = this.all.map(({ sight }) => sight);
      presence.see(
        sights.includes('board') ? 'board' : sights.includes('sheet') ? 'sheet' : 'nothing',
      );
    };
    this.keyboard = new Keyboard(presence, () => this.all.some(({ hasKeyboard }) => hasKeyboard));
    this.editor = new EditorPanel({ ...options, onSight, onKeyboard: this.keyboard.follow });
    this.editor.deactivates.listen(() => presence.leave());
  }

  get all(): Surface[] {
    return [this.editor.surface].filter((surface) => surface !== undefined);
  }

  /** The replay that is on screen, if there is one. */
  get replayed(): Screen['replayed'] {
    const { surface } = this.editor;
    return surface?.sight === 'sheet' ? surface.screen.replayed : undefined;
  }

  showBoard(placement?: Placement): void {
    this.editor.show(placement).showBoard();
  }

  /** Brings the board into view if it is not, so that the player sees what a command does. */
  keepBoardInSight(): void {
    if (this.all.every(({ sight }) => sight === 'nothing')) this.showBoard();
    else this.uncoverBoard();
  }

  /** Takes the sheets off the board, without bringing anything forward. */
  uncoverBoard(): void {
    if (this.all.every(({ sight }) => sight !== 'board')) this.editor.surface?.showBoard();
  }

  showSheet<S extends Screen>(make: MakeScreen<S>, placement?: Placement): S {
    return this.editor.show(placement).open(make, []);
  }

  postNews(): void {
    for (const surface of this.all) surface.postNews();
  }
}
