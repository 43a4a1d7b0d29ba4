import { Signal } from '../async/signal';
import { isWin } from '../game/records';
import type { Store } from '../storage/store';
import type { Session } from './session';

/** A few small values that outlive a window, as VS Code's `globalState` keeps them. */
export interface Memory {
  get<T>(key: string): T | undefined;
  update(key: string, value: unknown): unknown;
}

const IS_SEASONED = 'isSeasoned';
const ROW_SLIDES_OFFERED = 'rowSlidesOffered';
const SEASONED_WINS = 3;

/** What the player has done before, which decides what they are offered. */
export class Onboarding {
  readonly changes = new Signal();
  private wins?: number;

  constructor(
    session: Session,
    private readonly store: Store,
    private readonly memory: Memory,
  ) {
    const count = (): void => void this.count().catch(() => undefined);
    session.entered.listen(() => this.wins ?? count());
    session.won.listen(count);
    store.recordEdits.listen(count);
  }

  get state(): { hasNeverWon: boolean; isSeasoned: boolean; offersRowSlides: boolean } {
    return {
      hasNeverWon: this.wins === 0,
      isSeasoned: this.memory.get(IS_SEASONED) ?? false,
      offersRowSlides: !this.memory.get(ROW_SLIDES_OFFERED),
    };
  }

  noteRowSlidesOffered(): void {
    this.memory.update(ROW_SLIDES_OFFERED, true);
  }

  /** At the start and at each win, until there are enough that the records need not be read again. */
  private async count(): Promise<void> {
    if (this.state.isSeasoned) return;
    this.wins = (await this.store.summaries()).filter(isWin).length;
    if (this.wins >= SEASONED_WINS) this.memory.update(IS_SEASONED, true);
    this.changes.fire();
  }
}
