const AT_ONCE = 64;

/** Works on a few items at once, and lets each few end before it begins more or fails. */
export async function inBatches<T>(
  items: readonly T[],
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  for (let first = 0; first < items.length; first += AT_ONCE) {
    const batch = items.slice(first, first + AT_ONCE).map(work);
    await Promise.allSettled(batch);
    await Promise.all(batch);
  }
}
