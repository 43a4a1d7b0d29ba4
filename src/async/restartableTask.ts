/** Work that runs only while it is wanted: it stops when it is not, and starts again when it is. */
export class RestartableTask {
  isDone = false;
  private running?: { abort: AbortController; ended: Promise<void> };

  constructor(
    private readonly work: (signal: AbortSignal) => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Resolves when the work has ended or has been stopped. */
  keep(wanted: boolean): Promise<void> {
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
