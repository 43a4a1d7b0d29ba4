/** Milliseconds from a source that never jumps, such as `performance.now`. */
export type MonotonicTime = () => number;

export class Clock {
  private runningSince?: number;

  constructor(
    private readonly now: MonotonicTime,
    private bankedMs = 0,
  ) {}

  get elapsedMs(): number {
    return Math.round(this.totalMs());
  }

  /** Starts the clock if it is stopped, and reads it at that same instant. */
  start(): number {
    if (this.runningSince !== undefined) return this.elapsedMs;
    this.runningSince = this.now();
    return Math.round(this.bankedMs);
  }

  stop(atMs: number): void {
    this.bankedMs = atMs;
    this.runningSince = undefined;
  }

  private totalMs(): number {
    return this.bankedMs + (this.runningSince === undefined ? 0 : this.now() - this.runningSince);
  }
}
