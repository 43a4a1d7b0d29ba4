/** Waits for `work`, but no longer than `ms`. The work goes on. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const patience = new Promise<undefined>(
    (resolve) => (timer = setTimeout(resolve, ms, undefined)),
  );
  return Promise.race([work, patience]).finally(() => clearTimeout(timer));
}

/** As long as a player would wait for a search to end. */
export const PROOF_WAIT_MS = 2000;
