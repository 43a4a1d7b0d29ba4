import { setTimeout as sleep } from 'node:timers/promises';

/** A look into a webview costs about 20 ms, so a long wait looks less and less often. */
const POLL_MS = { first: 20, longest: 150 };
const PATIENCE_MS = 15_000;

/** Repeats `assertion` until it passes. When time runs out, throws its last failure. */
export async function eventually<T>(
  assertion: () => T | PromiseLike<T>,
  timeoutMs = PATIENCE_MS,
): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (let pauseMs = POLL_MS.first; ; pauseMs = Math.min(1.5 * pauseMs, POLL_MS.longest)) {
    try {
      return await assertion();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(pauseMs);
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
