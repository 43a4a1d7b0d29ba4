import type { PlaybackState } from '../../protocol/play';
import { request, runCommand } from '../connection';
import { element, iconButton, setChildren, setIcon, setText, textButton } from '../dom';

/** What is said under the board. */
export interface Message {
  readonly stages?: { readonly names: readonly string[]; readonly current: number };
  readonly headline: string;
  readonly result?: string;
  readonly detail?: string;
  readonly actions?: readonly (Action | 'playback')[];
  readonly tone?: 'win' | 'warning' | 'busy' | 'quiet';
  /** A screen reader hears of it in another way. */
  readonly isSilent?: boolean;
}

export interface Action {
  readonly label: string;
  readonly run: () => void;
  readonly kind?: 'primary' | 'link';
}

export function commandAction(
  label: string,
  name: Parameters<typeof runCommand>[0],
  kind?: Action['kind'],
): Action {
  return { label, run: () => runCommand(name), kind };
}

/** The message under the board. It has a fixed height, so the board never jumps. */
export class Status {
  private readonly stages = element('ol', { class: 'stages', 'aria-label': 'Stages' });
  private readonly headline = element('p', { class: 'headline' });
  private readonly result = element('p', { class: 'result' });
  private readonly detail = element('p', { class: 'detail' });
  private readonly words = element(
    'div',
    { role: 'status' },
    this.headline,
    this.result,
    this.detail,
  );
  private readonly actions = element('div', { class: 'actions' });
  readonly root = element('div', { class: 'status' }, this.stages, this.words, this.actions);

  /** By label, so that a button that stays keeps the focus. */
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private readonly toggle = iconButton('play', '', () => request('togglePlayback'));
  private readonly speed = textButton('', () => request('changePlaybackSpeed'));
  private readonly playbackButtons = [
    this.toggle,
    iconButton('debug-step-over', 'Step', () => request('stepPlayback')),
    this.speed,
    iconButton('debug-stop', 'Stop', () => request('stopPlayback')),
  ];
  private shown: readonly Action[] = [];
  private stagesKey?: string;
  private firstClicked?: Element | null;

  constructor() {
    // A click may replace the buttons. The rest of a double click must not press the new one.
    const guard = (event: MouseEvent): void => {
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      if (event.detail <= 1) this.firstClicked = button;
      else if (button !== this.firstClicked) event.stopPropagation();
    };
    this.actions.addEventListener('click', guard, { capture: true });
  }

  draw(message: Message, playback?: PlaybackState): void {
    const { headline, result = '', detail = '', actions = [], tone = '', isSilent } = message;
    this.root.dataset.tone = tone;
    this.words.ariaLive = isSilent ? 'off' : 'polite';
    this.drawStages(message.stages);
    setText(this.headline, headline);
    setText(this.result, result);
    setText(this.detail, detail);
    this.shown = actions.filter((action) => action !== 'playback');
    setChildren(
      this.actions,
      actions.flatMap((action) =>
        action === 'playback' ? this.playbackButtons : this.buttonFor(action),
      ),
    );
    if (!playback) return;
    const [name, label] = playback.playing
      ? ['debug-pause', 'Pause Solution']
      : ['play', 'Play Solution'];
    setIcon(this.toggle, name, label);
    setText(this.speed, `Speed: ${playback.movesPerSecond}/s`);
  }

  private drawStages(stages: Message['stages']): void {
    this.stages.hidden = !stages;
    if (JSON.stringify(stages) === this.stagesKey) return;
    this.stagesKey = JSON.stringify(stages);
    const items = stages?.names.map((name, index) =>
      element('li', index === stages.current ? { 'aria-current': 'step' } : {}, name),
    );
    this.stages.replaceChildren(...(items ?? []));
  }

  private buttonFor({ label, kind }: Action): HTMLButtonElement {
    const run = (): void => this.shown.find((action) => action.label === label)?.run();
    const button = this.buttons.get(label) ?? textButton(label, run, kind);
    this.buttons.set(label, button);
    return button;
  }
}
