import { element, iconButton, setAvailable, setIcon } from '../dom';
import { request } from '../connection';
import type { Controls } from './controls';
import type { Predicted } from './prediction';

export class Toolbar {
  readonly root = element('div', { class: 'toolbar', role: 'group', 'aria-label': 'Game' });
  private readonly restart = iconButton('debug-restart', 'Restart Game', () => request('restart'));
  private readonly hint = iconButton('lightbulb', 'Hint', () => request('hint'));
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
      iconButton('add', 'New Game', () => request('newGame')),
      iconButton('table', 'New Game with Size…', () => request('newGameWithSize')),
      this.restart,
      this.undo,
      this.redo,
      this.pause,
      this.hint,
      iconButton('graph', 'Show Records', () => request('showRecords')),
    );
  }

  draw({ begun, solved, running, canUndo, canRedo }: Predicted): void {
    const isStopped = begun && !solved && !running;
    setIcon(this.pause, isStopped ? 'play' : 'debug-pause', isStopped ? 'Resume' : 'Pause');
    setAvailable(this.pause, begun && !solved);
    setAvailable(this.restart, begun);
    setAvailable(this.undo, canUndo);
    setAvailable(this.redo, canRedo);
    setAvailable(this.hint, !solved);
  }
}
