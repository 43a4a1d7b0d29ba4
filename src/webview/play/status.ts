import type { PlaybackView } from '../../protocol/play';
import { element, iconButton, setChildren, setIcon, setText, textButton } from '../dom';
import { request, runCommand } from '../connection';
import type { Action, Message } from './messages';

/** The message under the board. It has a fixed height, so the board never jumps. */
export class Status {
  private readonly headline = element('p', { class: 'headline' });
  private readonly detail = element('p', { class: 'detail' });
  private readonly words = element('div', { role: 'status' }, this.headline, this.detail);
  private readonly actions = element('div', { class: 'actions' });
  readonly root = element('div', { class: 'status' }, this.words, this.actions);

  private readonly toggle = iconButton('play', '', () => request('togglePlayback'));
  private readonly speed = textButton('', () => request('changePlaybackSpeed'));
  private readonly buttons: Record<Action, HTMLButtonElement> = {
    newGame: textButton('New Game', () => runCommand('newGame'), 'primary'),
    review: textButton('Review Game', () => runCommand('review')),
    solve: textButton('Show Solution', () => runCommand('solve')),
    switchGame: textButton('Switch Game…', () => runCommand('switchGame')),
    cancelSearch: textButton('Cancel', () => request('cancelSearch')),
    enableRowSlides: textButton('Turn on row slides', () => request('enableRowSlides')),
    togglePlayback: this.toggle,
    stepPlayback: iconButton('debug-step-over', 'Step', () => request('stepPlayback')),
    changePlaybackSpeed: this.speed,
    stopPlayback: iconButton('debug-stop', 'Stop', () => request('stopPlayback')),
  };

  draw({ headline, detail = '', actions = [], tone }: Message, playback?: PlaybackView): void {
    this.root.dataset.tone = tone ?? '';
    // The moves of a playing solution are announced already.
    this.words.ariaLive = playback?.playing ? 'off' : 'polite';
    setText(this.headline, headline);
    setText(this.detail, detail);
    setChildren(
      this.actions,
      actions.map((action) => this.buttons[action]),
    );
    if (!playback) return;
    const [name, label] = playback.playing
      ? ['debug-pause', 'Pause Solution']
      : ['play', 'Play Solution'];
    setIcon(this.toggle, name, label);
    setText(this.speed, `Speed: ${playback.movesPerSecond}/s`);
  }
}
