import { Disposable, TextEditorSelectionChangeKind, UIKind, env, window } from 'vscode';
import { Signal } from '../../async/signal';
import { MENU_MS, type Presence } from '../../session/presence';
import type { KeyboardPlace } from './surface';

/** The focus flickers when VS Code passes it to a webview, or closes a box. */
const FLICKER_MS = 1000;

/** Follows the keyboard focus, to decide whether the player has left the game. */
export class Keyboard {
  readonly moves = new Signal();
  private boxes = 0;

  constructor(
    private readonly presence: Presence,
    readonly isInPage: () => boolean,
  ) {}

  readonly follow = (at: KeyboardPlace): void => {
    this.moves.fire();
    // In a browser, VS Code misses the window's loss of focus while that is in a webview.
    if (at === 'outside' && env.uiKind === UIKind.Web) this.presence.leave();
    else if (this.isInPage() || this.boxes > 0) this.presence.keyboardReturns();
    else this.presence.leaveAfter(at === 'menu' ? MENU_MS : FLICKER_MS);
  };

  /** Counts typing in a box as playing, until the result is disposed. */
  playInBox(): Disposable {
    this.boxes++;
    this.follow('workbench');
    return new Disposable(() => {
      this.boxes--;
      this.follow('workbench');
    });
  }

  watchWorkbench(): Disposable {
    const { Keyboard: typed, Mouse: clicked } = TextEditorSelectionChangeKind;
    return Disposable.from(
      // The Move Tile box may be left open. These two are the only signs that a terminal is used.
      window.onDidChangeTerminalState(() => this.isInPage() || this.presence.leave()),
      window.onDidStartTerminalShellExecution(() => this.isInPage() || this.presence.leave()),
      window.onDidChangeWindowState(({ focused }) => focused || this.presence.leave()),
      // A file that opens from a menu ends the time that is allowed for choosing from that menu.
      window.onDidChangeActiveTextEditor((editor) => editor && this.follow('workbench')),
      window.onDidChangeTextEditorSelection(({ kind }) => {
        if (kind === typed || kind === clicked) this.presence.leave();
      }),
    );
  }
}
