/** An immutable linked stack. A push shares the items below, so it copies nothing. */
export type Stack<T> = { readonly top: T; readonly below: Stack<T> } | undefined;

/** @param items Bottom first. */
export function stackOf<T>(items: readonly T[]): Stack<T> {
  return items.reduce<Stack<T>>((below, top) => ({ top, below }), undefined);
}

/** The topmost `most` items, bottom first. */
export function itemsOf<T>(stack: Stack<T>, most = Infinity): T[] {
  const items: T[] = [];
  for (let rest = stack; rest && items.length < most; rest = rest.below) items.push(rest.top);
  return items.reverse();
}
