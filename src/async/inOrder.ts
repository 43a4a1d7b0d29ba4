/** Gives a function that runs each piece of work after those before it, whether they failed or not. */
export function inOrder(): <T>(work: () => Promise<T>) => Promise<T> {
  let earlier: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = earlier.then(work);
    earlier = result.catch(() => undefined);
    return result;
  };
}
