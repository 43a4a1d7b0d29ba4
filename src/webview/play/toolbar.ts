import { type Play, isBegun, isSolved } from '../../game/play';
import { element, iconButton, setAvailable, setIcon } from '../dom';
import { runCommand } from '../connection';
import type { Controls } from './controls';

export class Toolbar {
  readonly root = element('div', { class: 'toolbar', role: 'group', 'aria-label': 'Game' });
  private readonly restart = iconButton('debug-restart', 'Restart Game', () =>
    runCommand('restart'),
  );
  private readonly hint = iconButton('lightbulb', 'Hint', () => runCommand('hint'));
  private readonly undo: HTMLButtonElement;
  private readonly redo: HTMLButtonElement;
  private readonly pause: HTMLButtonElement;

  constructor(controls: Controls) {
    this.undo = iconButton('discard', 'Undo Move', () =>
      controls.send({ kind: 'undo', repeat: false }),
    );
    this.redo = iconButton('redo', 'Redo Move', () => controls.send({ kind: 'redo' }));
    this.pause = iconButton('debug-pause', 'Pause', () => controls.togglePause());
    this.root.append(
      iconButton('add', 'New Game', () => runCommand('newGame')),
      iconButton('table', 'New Game with Size…', () => runCommand('newGameWithSize')),
      this.restart,
      this.undo,
      this.redo,
      this.pause,
      this.hint,
      iconButton('graph', 'Show Records', () => runCommand('showRecords')),
    );
  }

  draw(now: Play, canBringBack: boolean): void {
    const [begun, solved] = [isBegun(now), isSolved(now)];
    setIcon(this.pause, now.covered ? 'play' : 'debug-pause', now.covered ? 'Resume' : 'Pause');
    setAvailable(this.pause, begun && !solved);
    setAvailable(this.restart, begun);
    setAvailable(this.undo, begun ? !solved && now.done !== undefined : canBringBack);
    setAvailable(this.redo, !solved && now.undone !== undefined);
    setAvailable(this.hint, !solved);
  }
}
