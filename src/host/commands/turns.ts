let earlierWork: Promise<unknown> = Promise.resolve();

/** Commands and the panel's input take turns, so that nobody need wait for one to send the next. */
export function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
  const result = earlierWork.then(work);
  earlierWork = result.catch(() => undefined);
  return result;
}
