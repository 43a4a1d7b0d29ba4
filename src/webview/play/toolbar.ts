import { type Play, isBegun, isSolved } from '../../game/play';
import type { PlayState } from '../../protocol/play';
import { request, runCommand } from '../connection';
import { element, iconButton, setAvailable, setIcon, withAttributes } from '../dom';
import type { Controls } from './controls';
import { isExercise, isExerciseDone } from './teaching';

export class Toolbar {
  readonly root = element('div', { class: 'toolbar', role: 'group', 'aria-label': 'Game' });
  private readonly hint = iconButton('lightbulb', 'Hint', () => runCommand('hint'));
  private readonly more = iconButton('ellipsis', 'More Actions…', () => this.openMenu());
  private readonly leave = iconButton('close', 'Back to Your Game', () => request('stopTeaching'));
  private readonly another: HTMLButtonElement;
  private readonly undo: HTMLButtonElement;
  private readonly pause: HTMLButtonElement;
  private readonly teach: HTMLButtonElement;

  constructor(controls: Controls) {
    this.undo = iconButton('discard', 'Undo Move', () =>
      controls.send({ kind: 'undo', repeat: false }),
    );
    this.pause = iconButton('debug-pause', 'Pause', () => controls.togglePause());
    this.teach = iconButton('mortar-board', 'Teach Me', () => runCommand('teach'));
    withAttributes(this.more, { 'aria-haspopup': 'menu' });
    this.another = iconButton('add', 'New Game', () => controls.dealAnother());
    this.root.append(
      this.another,
      this.undo,
      this.pause,
      this.hint,
      this.teach,
      this.more,
      this.leave,
    );
  }

  draw(now: Play, { game: { canBringBack }, teaching }: PlayState): void {
    const [begun, solved] = [isBegun(now), isSolved(now) || isExerciseDone(teaching, now)];
    setIcon(this.another, 'add', isExercise(teaching) ? 'Another Position' : 'New Game');
    // A lesson or a drill has no clock to pause, and gives its own help.
    this.pause.hidden = this.teach.hidden = isExercise(teaching);
    this.leave.hidden = !isExercise(teaching);
    setIcon(this.pause, now.covered ? 'play' : 'debug-pause', now.covered ? 'Resume' : 'Pause');
    setAvailable(this.pause, begun && !solved);
    setAvailable(this.undo, begun ? !solved && now.done !== undefined : canBringBack);
    setAvailable(this.hint, !solved);
    setAvailable(this.teach, !solved);
  }

  /**
   * Opens VS Code's own context menu by faking a right click. Unlike a menu drawn in the page, that
   * one is not clipped by a narrow view.
   */
  private openMenu(): void {
    const { left: clientX, bottom: clientY } = this.more.getBoundingClientRect();
    this.more.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, clientX, clientY }));
  }
}
