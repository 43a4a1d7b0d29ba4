const INTERVAL_MS = 500;

/** Runs writes one at a time, merges frequent ones, and tries failed ones again until they work. */
export class WriteQueue {
  private readonly waiting = new Map<unknown, () => Promise<void>>();
  private running = Promise.resolve();
  private cooldown?: ReturnType<typeof setTimeout>;
  private failing = false;

  /** @param onFailure Called when writing stops working, not for every failed try. */
  constructor(private readonly onFailure: (error: unknown) => void) {}

  /** Replaces any write that is still waiting under the same key. */
  add(key: unknown, write: () => Promise<void>): void {
    this.waiting.delete(key);
    this.waiting.set(key, write);
    if (this.cooldown === undefined) this.startRound();
  }

  /** Whether something is waiting, or was written a moment ago. */
  get isBusy(): boolean {
    return this.cooldown !== undefined;
  }

  /** Writes all that is waiting, now. It never rejects. */
  flush(): Promise<void> {
    return (this.running = this.running.then(() => this.writeWaiting()));
  }

  private startRound(): void {
    void this.flush();
    this.cooldown = setTimeout(() => {
      // Wait for any flush that is under way, since it may fail and put a write back in the queue.
      this.running = this.running.then(() => {
        this.cooldown = undefined;
        if (this.waiting.size > 0) this.startRound();
      });
    }, INTERVAL_MS);
  }

  private async writeWaiting(): Promise<void> {
    const errors: unknown[] = [];
    for (const [key, write] of [...this.waiting]) {
      // One that was replaced during this round is left to the next.
      if (this.waiting.get(key) !== write) continue;
      this.waiting.delete(key);
      await write().catch((error: unknown) => {
        errors.push(error);
        if (!this.waiting.has(key)) this.waiting.set(key, write);
      });
    }
    if (errors.length > 0 && !this.failing) this.onFailure(errors[0]);
    // A round whose writes were all replaced has not shown that writing works.
    this.failing = errors.length > 0 || (this.failing && this.waiting.size > 0);
  }
}
