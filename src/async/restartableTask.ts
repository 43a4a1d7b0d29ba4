/**
 * Work that is aborted when nobody wants it, and starts from the beginning when it is wanted again.
 * Once it has ended by itself, or failed, it never runs again.
 */
export class RestartableTask {
  isDone = false;
  private running?: { abort: AbortController; ended: Promise<void> };

  constructor(
    private readonly work: (signal: AbortSignal) => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Starts or aborts the work. Resolves when the work has ended or has been aborted. */
  setWanted(wanted: boolean): Promise<void> {
    if (wanted && !this.isDone && !this.running) {
      const abort = new AbortController();
      const end = (): void => void (this.isDone ||= !abort.signal.aborted);
      this.running = { abort, ended: this.work(abort.signal).catch(this.onFailure).then(end) };
    }
    if (!wanted) {
      this.running?.abort.abort();
      this.running = undefined;
    }
    return this.running?.ended ?? Promise.resolve();
  }
}
