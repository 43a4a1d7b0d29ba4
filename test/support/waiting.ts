import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;
const PATIENCE_MS = 15_000;

/** Repeats `assertion` until it passes. When time runs out, throws its last failure. */
export async function eventually<T>(
  assertion: () => T | PromiseLike<T>,
  timeoutMs = PATIENCE_MS,
): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(POLL_MS);
    }
  }
}

/** Resolves to the first truthy value of `condition`. */
export function until<T>(
  condition: () => T | PromiseLike<T>,
  timeoutMs = PATIENCE_MS,
): Promise<NonNullable<T>> {
  return eventually(async () => {
    const value = await condition();
    if (!value) throw new Error(`Still false after ${timeoutMs} ms: ${condition}`);
    return value;
  }, timeoutMs);
}
