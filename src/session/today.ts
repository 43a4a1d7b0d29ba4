import { Signal } from '../async/signal';
import { localDay } from '../game/day';
import type { TimeSource } from '../game/game';

/** One long timer would miss midnight when the computer sleeps or its time zone changes. */
const MINUTE_MS = 60_000;

/** The player's own day. It tells of a new one, so that a window can stay open past midnight. */
export class Today {
  readonly changes = new Signal();
  private announced?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly time: TimeSource) {}

  get day(): string {
    return localDay(new Date(this.time.date()));
  }

  /** While it watches, it looks at the date as each minute begins. */
  watch(isWanted: boolean): void {
    clearTimeout(this.timer);
    if (!isWanted) return;
    const now = new Date(this.time.date());
    this.timer = setTimeout(() => this.watch(true), MINUTE_MS - (now.getTime() % MINUTE_MS));
    if (localDay(now) === this.announced) return;
    this.announced = localDay(now);
    this.changes.fire();
  }
}
