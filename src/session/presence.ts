import { Signal } from '../async/signal';

/** How long the player may spend in a menu or the Command Palette before the clock stops. */
export const MENU_MS = 10_000;

/** What is on screen, in any surface. A sheet is a page that lies over the game, such as Review. */
export type Sight = 'nothing' | 'sheet' | 'board';

export interface MayRun {
  /** The clock, and a solution that plays itself. */
  readonly clock: boolean;
  /** Searches about the game in play. */
  readonly search: boolean;
  /** The solver's idle worker, which is kept so that the next hint comes quickly. */
  readonly worker: boolean;
  /** The check for a new day. Records shows the date, and stays readable during a pause. */
  readonly calendar: boolean;
}

/** Whether the player can see the game, and is attending to it. */
export class Presence {
  readonly changes = new Signal();
  /** The player has turned away from the board, or it has been hidden. */
  readonly leaves = new Signal();
  private sight: Sight = 'nothing';
  private isAway = false;
  /** Set while the keyboard is elsewhere: how long it may stay there before the player has left. */
  private graceMs?: number;
  private leaving?: ReturnType<typeof setTimeout>;

  /**
   * Decides what may run now. Nothing else makes that decision.
   * @param covered Whether a pause hides the board.
   */
  mayRun(covered: boolean): MayRun {
    const showsTiles = this.sight === 'board' && !covered;
    return {
      clock: showsTiles && !this.isAway,
      search: showsTiles,
      worker: this.sight !== 'nothing' && !covered,
      calendar: showsTiles || this.sight === 'sheet',
    };
  }

  see(sight: Sight): void {
    if (sight === this.sight) return;
    if (this.sight === 'board') this.leaves.fire();
    this.sight = sight;
    this.changes.fire();
  }

  /**
   * Notes that the player has done something with the game. It does not start the clock by itself.
   * @param by After a command, the player gets the time that it takes to choose another.
   */
  attend(by: 'command' | 'page' = 'command'): void {
    clearTimeout(this.leaving);
    this.isAway = false;
    if (this.graceMs !== undefined) this.leaveAfter(by === 'page' ? this.graceMs : MENU_MS);
  }

  keyboardReturns(): void {
    this.graceMs = undefined;
    this.attend();
  }

  leave(): void {
    clearTimeout(this.leaving);
    if (this.isAway) return;
    this.isAway = true;
    this.leaves.fire();
    this.changes.fire();
  }

  /** The keyboard has gone elsewhere, and may come straight back. */
  leaveAfter(graceMs: number): void {
    this.graceMs = graceMs;
    clearTimeout(this.leaving);
    this.leaving = setTimeout(() => this.leave(), graceMs);
  }
}
