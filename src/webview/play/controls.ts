import { BLANK } from '../../engine/board';
import { OPPOSITE, slideOf } from '../../engine/moves';
import { type Play, isSolved } from '../../game/play';
import type { PageInput } from '../../protocol/play';
import type { PageSettings } from '../../protocol/surface';
import { request, runCommand } from '../connection';
import { hasModifier } from '../page';
import { type Key, keyOf } from './keys';
import type { LocalGame } from './localGame';
import type { Narrator } from './narrator';

/** Decides what a key, a press or a hover means for the game. */
export class Controls {
  settings?: PageSettings;
  /** A far tile was chosen, for the first time, and nothing has happened since. */
  offersRowSlides = false;
  /** Hover play begins with a press, so that crossing the board starts nothing. */
  hoverArmed = false;

  constructor(
    private readonly game: LocalGame,
    private readonly narrator: Narrator,
    private readonly redraw: () => void,
  ) {}

  /** Returns whether the key was the game's. */
  handleKey(event: KeyboardEvent): boolean {
    const { now, view } = this.game;
    const key = keyOf(event);
    if (now?.covered && (key || (event.key.length === 1 && !hasModifier(event)))) {
      if (!event.repeat) this.send({ kind: 'resume' });
      return true;
    }
    if (key && now) this.obey(key, now, event.repeat);
    return key !== undefined && (key.name !== 'escape' || view?.hint !== undefined);
  }

  press(tile: number): void {
    this.hoverArmed = true;
    if (this.game.now?.covered) return this.send({ kind: 'resume' });
    this.narrator.setCursor(undefined);
    this.choose(tile);
  }

  hover(tile: number): void {
    if (this.hoverArmed && this.settings?.moveOnHover) this.moveTile(tile, true);
  }

  togglePause(): void {
    this.send({ kind: this.game.now?.covered ? 'resume' : 'pause' });
  }

  send(input: PageInput): void {
    this.offersRowSlides = false;
    this.game.send(input);
    this.redraw();
  }

  private obey(key: Key, now: Play, repeat: boolean): void {
    const { board } = now;
    if (repeat && !['arrow', 'read', 'undo', 'redo'].includes(key.name)) return;
    const { hint, playback } = this.game.view ?? {};
    switch (key.name) {
      case 'arrow': {
        const movesBlank = this.settings?.arrowKeys === 'blank';
        const direction = movesBlank ? OPPOSITE[key.direction] : key.direction;
        this.narrator.setCursor(undefined);
        return this.send({ kind: 'push', direction });
      }
      case 'read':
        return this.narrator.read(board, key.direction);
      case 'undo':
        return this.send({ kind: 'undo', repeat });
      case 'redo':
        return this.send({ kind: 'redo' });
      case 'enter':
        return this.choose(this.narrator.tileUnderCursor(board) ?? BLANK);
      case 'space':
        if (playback) return request('togglePlayback');
        return isSolved(now) ? this.game.replace('newGame') : undefined;
      case 'escape':
        if (playback) return request('stopPlayback');
        return request(hint?.search === 'working' ? 'cancelSearch' : 'dismissHint');
      case 'pause':
        return this.togglePause();
      case 'hint':
        return runCommand('hint');
      case 'newGame':
      case 'restart':
        return this.game.replace(key.name);
    }
  }

  private choose(tile: number): void {
    const { now, view } = this.game;
    if (!now || !view || !this.settings || isSolved(now) || tile === BLANK) return;
    if (this.moveTile(tile, this.settings.slideRows || this.settings.moveOnHover)) return;
    this.narrator.say(`${tile} cannot move.`);
    if (view.offerRowSlides && !view.hint && slideOf(now.board, tile)) {
      this.offersRowSlides = true;
      request('rowSlidesOffered');
      this.redraw();
    }
  }

  /** Whether the tile could move. */
  private moveTile(tile: number, wholeRow: boolean): boolean {
    const { now } = this.game;
    const slide = now && !now.covered && slideOf(now.board, tile);
    if (!slide || (slide.length > 1 && !wholeRow)) return false;
    this.send({ kind: 'tile', tile, wholeRow });
    return true;
  }
}
