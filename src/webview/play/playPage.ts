import { BLANK, isSameBoard } from '../../engine/board';
import { OPPOSITE, slideOf } from '../../engine/moves';
import type { Input, PanelSettings, PlayView } from '../../protocol';
import { BoardView, shapePage } from '../board/boardView';
import { element, withAttributes } from '../dom';
import { host, request } from '../connection';
import { type Page, hasModifier } from '../page';
import { Counters } from './counters';
import { type Key, keyLegend, keyOf } from './keys';
import { messageFor } from './messages';
import { followPointer } from './pointer';
import { type Predicted, predict } from './prediction';
import { Reader } from './reader';
import { Status } from './status';
import { Toolbar } from './toolbar';
import { Working } from './working';

const INSTRUCTIONS =
  'Board. Arrow keys move a tile. Shift and arrows read the cells, and Enter moves that tile.';

/** The game in play. It shows each input at once, and then tells the host. */
export class PlayPage implements Page {
  readonly root = element('main', { class: 'play' });
  private readonly board = new BoardView(true);
  private readonly counters = new Counters();
  private readonly toolbar = new Toolbar(
    (input) => this.send(input),
    () => this.togglePause(),
  );
  private readonly status = new Status();
  private readonly working = new Working();
  private readonly reader = new Reader();

  private settings?: PanelSettings;
  private view?: PlayView;
  private now?: Predicted;
  private unacknowledged: { sequence: number; input: Input }[] = [];
  private sequence = 0;
  private hoverArmed = false;
  private offersRowSlides = false;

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
    followPointer(this.board.cells, {
      board: () => this.now?.board,
      press: (tile) => this.press(tile),
      hover: (tile) => this.hoverArmed && this.settings?.moveOnHover && this.moveTile(tile, true),
    });
    // Clicks leave the focus on the board, so that the next key is still a move.
    this.root.addEventListener('mousedown', (event) => {
      if (event.target instanceof Element && event.target.closest('.working dl')) return;
      event.preventDefault();
      this.focus();
    });
    window.addEventListener('blur', () => {
      this.hoverArmed = false;
      // The board stays the active element only if it is the whole window that lost the focus.
      setTimeout(() => {
        if (!document.hasFocus() && this.root.contains(document.activeElement)) {
          request('windowBlurred');
        }
      });
    });
  }

  configure(settings: PanelSettings): void {
    this.settings = settings;
    this.offersRowSlides &&= !settings.slideRows;
    this.draw();
  }

  update(view: PlayView): void {
    if (view.game.id !== this.view?.game.id) {
      [this.unacknowledged, this.now] = [[], undefined];
      this.hoverArmed = this.offersRowSlides = false;
      shapePage(this.root, view.game.board);
      this.reader.sayNewBoard(view.game.board);
    }
    if (this.view?.game.running && !view.game.running) this.hoverArmed = false;
    this.unacknowledged = this.unacknowledged.filter(
      ({ sequence }) => sequence > view.acknowledged,
    );
    this.view = view;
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
    const key = keyOf(event);
    const isOnControl = event.target !== this.board.root && event.target !== document.body;
    if (isOnControl && (key?.name === 'enter' || key?.name === 'space')) return false;
    if (event.target instanceof HTMLDListElement && event.key.startsWith('Arrow')) return false;
    if (this.now?.covered && (key || (event.key.length === 1 && !hasModifier(event)))) {
      if (!event.repeat) this.send({ kind: 'resume' });
      return true;
    }
    if (key && this.now) this.obey(key, this.now, event.repeat);
    return key !== undefined && (key.name !== 'escape' || this.view?.hint !== undefined);
  }

  private obey(key: Key, { board, solved }: Predicted, repeat: boolean): void {
    switch (key.name) {
      case 'arrow': {
        const movesBlank = this.settings?.arrowKeys === 'blank';
        this.reader.setCursor(undefined);
        return this.send({
          kind: 'push',
          direction: movesBlank ? OPPOSITE[key.direction] : key.direction,
        });
      }
      case 'read':
        return this.reader.read(board, key.direction);
      case 'undo':
        return this.send({ kind: 'undo', repeat });
      case 'redo':
        return this.send({ kind: 'redo' });
      default:
        if (repeat) return;
    }
    switch (key.name) {
      case 'enter':
        return this.choose(this.reader.tileUnderCursor(board) ?? BLANK);
      case 'space':
        return solved ? request('newGame') : undefined;
      case 'escape':
        return request(this.view?.playback ? 'stopPlayback' : 'cancelSearch');
      case 'pause':
        return this.togglePause();
      default:
        return request(key.name);
    }
  }

  private press(tile: number): void {
    if (this.now?.covered) return this.send({ kind: 'resume' });
    this.hoverArmed = true;
    this.reader.setCursor(undefined);
    this.choose(tile);
  }

  private choose(tile: number): void {
    const { now, view, settings } = this;
    if (!now || !view || !settings || now.solved || tile === BLANK) return;
    if (this.moveTile(tile, settings.slideRows || settings.moveOnHover)) return;
    this.reader.say(`${tile} cannot move.`);
    if (view.offerRowSlides && !view.hint && slideOf(now.board, tile)) {
      this.offersRowSlides = true;
      request('rowSlidesOffered');
      this.draw();
    }
  }

  /** Whether the tile could move. */
  private moveTile(tile: number, wholeRow: boolean): boolean {
    const slide = this.now && !this.now.covered && slideOf(this.now.board, tile);
    if (!slide || (slide.length > 1 && !wholeRow)) return false;
    this.send({ kind: 'tile', tile, wholeRow });
    return true;
  }

  private togglePause(): void {
    this.send({ kind: this.now?.running ? 'pause' : 'resume' });
  }

  private send(input: Input): void {
    if (!this.view) return;
    const sequence = ++this.sequence;
    this.unacknowledged.push({ sequence, input });
    this.offersRowSlides = false;
    this.draw();
    host.postMessage({ type: 'input', gameId: this.view.game.id, sequence, input });
  }

  private draw(): void {
    const { view, settings } = this;
    if (!view || !settings) return;
    const now = predict(
      view.game,
      this.unacknowledged.map(({ input }) => input),
    );
    if (this.now) this.reader.sayChange(this.now.board, now.board);
    this.now = now;
    // A hint is for the host's board, which the player may already have left.
    const hint = !now.covered && isSameBoard(now.board, view.game.board) ? view.hint : undefined;

    this.root.classList.toggle('covered', now.covered);
    this.root.classList.toggle('won', now.solved);
    this.board.cells.ariaHidden = now.covered ? 'true' : null;
    this.board.draw(now.board, view.game.goal);
    this.board.mark(hint?.best?.tile);
    this.counters.draw(now, settings.showCounters);
    this.toolbar.draw(now);
    this.status.draw(messageFor({ ...view, hint }, now, this.offersRowSlides), view.playback);
    this.working.draw(view.game);
  }
}
