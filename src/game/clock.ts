/** Milliseconds from a source that never jumps, such as `performance.now`. */
export type MonotonicTime = () => number;

/** When the player did something, as measured by the page in which they did it. */
export interface Stamp {
  /** Names the page. Times of different pages cannot be compared. */
  readonly page: string;
  readonly ms: number;
}

/** A running clock is read every few seconds, so a longer gap means that the computer slept. */
const SLEEP_MS = 30_000;

/** Leaves out the time that the computer sleeps, which `performance.now` counts on some systems. */
export function withoutSleep(now: MonotonicTime): MonotonicTime {
  let lastRead = now();
  let awakeMs = 0;
  return () => {
    const gap = now() - lastRead;
    lastRead += gap;
    return gap < SLEEP_MS ? (awakeMs += gap) : awakeMs;
  };
}

/**
 * A game's stopwatch. A move can reach it seconds late, when the extension host is busy or the
 * connection is slow. So a move that has a stamp is timed by the page's clock, relative to that
 * page's earlier moves, and not by when it arrives.
 */
export class Clock {
  private runningSince?: number;
  /** For each page, what to add to its stamps to get this clock's time. Stopping clears them. */
  private readonly offsets = new Map<string, number>();
  private lastMarkMs: number;

  constructor(
    private readonly now: MonotonicTime,
    private bankedMs = 0,
  ) {
    this.lastMarkMs = bankedMs;
  }

  get elapsedMs(): number {
    return Math.round(this.totalMs(this.now()));
  }

  /** Starts the clock if it is stopped, and returns its reading when the stamped thing was done. */
  mark(stamp?: Stamp): number {
    const now = this.now();
    this.runningSince ??= now;
    const totalMs = this.totalMs(now);
    let atMs = totalMs;
    if (stamp) {
      const offset = this.offsets.get(stamp.page) ?? totalMs - stamp.ms;
      this.offsets.set(stamp.page, offset);
      atMs = Math.max(stamp.ms + offset, this.lastMarkMs);
    }
    // If the move is later than the clock's reading, the page's first move arrived late and started
    // the clock late. Add the time that was missed.
    this.bankedMs += Math.max(atMs - totalMs, 0);
    this.lastMarkMs = atMs;
    return Math.round(atMs);
  }

  /** Stops it at the last mark. */
  stop(): void {
    this.bankedMs = this.lastMarkMs;
    this.runningSince = undefined;
    this.offsets.clear();
  }

  private totalMs(now: number): number {
    return this.bankedMs + now - (this.runningSince ?? now);
  }
}
