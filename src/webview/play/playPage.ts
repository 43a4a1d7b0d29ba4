import { isSameBoard } from '../../engine/board';
import type { PanelSettings, PlayView } from '../../protocol';
import { BoardView, shapePage } from '../board/boardView';
import { request } from '../connection';
import { element, withAttributes } from '../dom';
import type { Page } from '../page';
import { Controls } from './controls';
import { Counters } from './counters';
import { keyLegend } from './keys';
import { LocalGame } from './localGame';
import { messageFor } from './messages';
import { followPointer } from './pointer';
import { Reader } from './reader';
import { Status } from './status';
import { Toolbar } from './toolbar';
import { Working } from './working';

const INSTRUCTIONS =
  'Board. Arrow keys move a tile. Shift and arrows read the cells, and Enter moves that tile.';
/** The manifest offers the game's commands in the context menu of this page alone. */
const MENU_CONTEXT = JSON.stringify({ webviewSection: 'play' });

/** The game in play: lays out its parts, and draws them. */
export class PlayPage implements Page {
  readonly root = element('main', { class: 'play', 'data-vscode-context': MENU_CONTEXT });
  private readonly game = new LocalGame();
  private readonly reader = new Reader();
  private readonly controls = new Controls(this.game, this.reader, () => this.draw());
  private readonly board = new BoardView(true);
  private readonly counters = new Counters();
  private readonly toolbar = new Toolbar(this.controls);
  private readonly status = new Status();
  private readonly working = new Working();

  constructor() {
    withAttributes(this.board.root, {
      tabindex: '0',
      role: 'application',
      'aria-label': INSTRUCTIONS,
    });
    this.board.root.append(this.reader.ring);
    this.root.append(
      element('h1', { class: 'unseen' }, 'Fifteen'),
      element('div', { class: 'top' }, this.counters.root, this.toolbar.root),
      this.board.root,
      this.status.root,
      this.working.root,
      keyLegend(),
      this.reader.voice,
    );
    followPointer(this.board.cells, () => this.game.now?.board, this.controls);
    // Clicks leave the focus on the board, so that the next key is still a move.
    this.root.addEventListener('mousedown', (event) => {
      if (event.target instanceof Element && event.target.closest('.working dl')) return;
      event.preventDefault();
      this.focus();
    });
    window.addEventListener('blur', () => {
      this.controls.hoverArmed = false;
      // The board stays the active element only if it is the whole window that lost the focus.
      setTimeout(() => {
        if (!document.hasFocus() && this.root.contains(document.activeElement)) {
          request('windowBlurred');
        }
      });
    });
  }

  configure(settings: PanelSettings): void {
    this.controls.settings = settings;
    this.controls.offersRowSlides &&= !settings.slideRows;
    this.draw();
  }

  update(view: PlayView): void {
    const earlier = this.game.view?.game;
    if (view.game.id !== earlier?.id) {
      this.controls.hoverArmed = this.controls.offersRowSlides = false;
      shapePage(this.root, view.game.board);
      this.reader.sayNewBoard(view.game.board);
    }
    if (earlier?.running && !view.game.running) this.controls.hoverArmed = false;
    this.game.receive(view);
    this.counters.setClock(view.game.elapsedMs);
    this.draw();
  }

  focus(): void {
    this.board.root.focus({ preventScroll: true });
  }

  leave(): void {
    this.counters.stop();
  }

  handleKey(event: KeyboardEvent): boolean {
    // A focused button or list keeps the keys that work it.
    const { key, target } = event;
    const isOnControl = target !== this.board.root && target !== document.body;
    if (isOnControl && (key === 'Enter' || key === ' ')) return false;
    if (target instanceof HTMLDListElement && key.startsWith('Arrow')) return false;
    return this.controls.handleKey(event);
  }

  private draw(): void {
    const { view, now } = this.game;
    const { settings, offersRowSlides } = this.controls;
    if (!view || !now || !settings) return;
    // A hint is for the host's board, which the player may already have left.
    const hint = !now.covered && isSameBoard(now.board, view.game.board) ? view.hint : undefined;

    this.root.classList.toggle('covered', now.covered);
    this.root.classList.toggle('won', now.solved);
    this.board.cells.ariaHidden = now.covered ? 'true' : null;
    this.board.draw(now.board, view.game.goal);
    this.board.mark(hint?.best?.tile);
    this.reader.sayChange(now.board);
    this.counters.draw(now, settings.showCounters);
    this.toolbar.draw(now);
    this.status.draw(messageFor({ ...view, hint }, now, offersRowSlides), view.playback);
    this.working.draw(view.game);
  }
}
