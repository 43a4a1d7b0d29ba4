/** Makes a queue. Each piece of work starts when the one before it has ended, even by failing. */
export function inOrder(): <T>(work: () => Promise<T>) => Promise<T> {
  let earlier: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = earlier.then(work);
    earlier = result.catch(() => undefined);
    return result;
  };
}
