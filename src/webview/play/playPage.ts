import { isSameBoard } from '../../engine/board';
import { isGameSolved } from '../../engine/goal';
import type { PlayView } from '../../protocol/play';
import type { PageSettings } from '../../protocol/surface';
import { BoardView } from '../board/boardView';
import { GoalPicture } from '../board/goalPicture';
import { shapePage } from '../board/shape';
import { element, withAttributes } from '../dom';
import type { Page } from '../page';
import { Controls } from './controls';
import { Counters } from './counters';
import { Explanation } from './explanation';
import { keyLegend } from './keys';
import { LocalGame } from './localGame';
import { CUT_OFF, messageFor } from './messages';
import { Narrator } from './narrator';
import { followPointer } from './pointer';
import { Status } from './status';
import { Toolbar } from './toolbar';

const INSTRUCTIONS =
  'Board. Arrow keys move a tile. Shift and arrows read the cells, and Enter moves that tile.';
/** The manifest offers the game's commands in the context menu of this page alone. */
const MENU_CONTEXT = JSON.stringify({ webviewSection: 'play' });

/** The game in play: lays out its parts, and draws them. */
export class PlayPage implements Page {
  readonly root = element('main', { class: 'play', 'data-vscode-context': MENU_CONTEXT });
  private readonly game = new LocalGame(() => this.draw());
  private readonly narrator = new Narrator();
  private readonly controls = new Controls(this.game, this.narrator, () => this.draw());
  private readonly board = new BoardView(true);
  private readonly goal = new GoalPicture();
  private readonly counters = new Counters();
  private readonly toolbar = new Toolbar(this.controls);
  private readonly status = new Status();
  private readonly explanation = new Explanation(() => this.draw());
  private picture?: string;

  constructor() {
    withAttributes(this.board.root, {
      tabindex: '0',
      role: 'application',
      'aria-label': INSTRUCTIONS,
    });
    this.board.root.append(this.narrator.ring);
    this.root.append(
      element('h1', { class: 'unseen' }, 'Fifteen'),
      element('div', { class: 'top' }, this.goal.root, this.counters.root, this.toolbar.root),
      this.board.root,
      this.status.root,
      element('div', { class: 'aside' }, this.explanation.root),
      keyLegend(),
      this.narrator.voice,
    );
    followPointer(this.board.cells, () => this.game.now?.board, this.controls);
    // Clicks leave the focus on the board, so that the next key is still a move.
    this.root.addEventListener('mousedown', (event) => {
      if (event.target instanceof Element && event.target.closest('.working dl')) return;
      event.preventDefault();
      this.focus();
    });
    window.addEventListener('blur', () => (this.controls.hoverArmed = false));
  }

  configure(settings: PageSettings): void {
    this.controls.settings = settings;
    this.controls.offersRowSlides &&= !settings.slideRows;
    this.draw();
  }

  setPicture(url: string | undefined): void {
    this.picture = url;
    this.draw();
  }

  update(view: PlayView): void {
    const earlier = this.game.view?.game;
    if (view.game.epoch !== earlier?.epoch) {
      this.controls.hoverArmed = this.controls.offersRowSlides = false;
      shapePage(this.root, view.game.board);
      this.narrator.sayNewBoard(view.game.board);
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
    this.game.stopWaiting();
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
    const { view, now, isCutOff } = this.game;
    const { settings, offersRowSlides } = this.controls;
    if (!view || !now || !settings) return;
    // A hint is for the host's board, which the player may already have left.
    const hint = !now.covered && isSameBoard(now.board, view.game.board) ? view.hint : undefined;

    this.root.classList.toggle('covered', now.covered);
    // Only a win that the host has heard of is celebrated.
    this.root.classList.toggle('won', isGameSolved(view.game.board, view.game.goal));
    this.board.cells.ariaHidden = now.covered ? 'true' : null;
    this.board.draw(now.board, view.game.goal);
    this.board.setPicture(this.picture);
    this.goal.draw(now.board, now.goal, this.picture);
    this.board.mark(hint?.best?.tile);
    this.narrator.sayChange(now.board);
    this.counters.draw({ ...now, running: now.running && !isCutOff }, settings.showCounters);
    this.toolbar.draw(now, view.game.canBringBack);
    const message = isCutOff ? CUT_OFF : messageFor({ ...view, hint }, now, offersRowSlides);
    this.status.draw(message, view.playback);
    this.board.highlight(this.explanation.draw(view, now.board));
  }
}
