/** Milliseconds from a source that never jumps, such as `performance.now`. */
export type MonotonicTime = () => number;

/** When the player did something, by the time of the page in which they did it. */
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
 * A game's stopwatch. A move can reach it seconds late, when the extension host is busy or the link
 * is slow. So a stamped move is timed by how long after the page's earlier moves it was made.
 */
export class Clock {
  private runningSince?: number;
  /** What turns each page's time into this clock's. It holds until the clock stops. */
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
    // A move that lies in this clock's future shows that the clock was started late.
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
