// The orders in which a pattern's tiles can be read off the board, each numbered by its rank.

import { range } from '../../engine/board';

export function countOrders(tileCount: number): number {
  return tileCount <= 1 ? 1 : tileCount * countOrders(tileCount - 1);
}

/** The place of `order` in dictionary order: 0 when its tiles ascend. */
export function rankOf(order: readonly number[]): number {
  let rank = 0;
  for (let place = 0; place < order.length; place++) {
    rank *= order.length - place;
    for (let later = place + 1; later < order.length; later++) {
      if (order[later] < order[place]) rank++;
    }
  }
  return rank;
}

/**
 * Holds, at `(from * tileCount + to) * countOrders(tileCount) + rank`, the rank after the tile at
 * one place in the order has gone to another.
 */
export function reorderTable(tileCount: number): Uint16Array {
  const orders = allOrders(range(tileCount));
  const table = new Uint16Array(tileCount * tileCount * orders.length);
  const row = (from: number, to: number): number => (from * tileCount + to) * orders.length;
  // Passing several tiles is passing one after another, so only swaps need to be ranked.
  const swaps = range(tileCount - 1).map((place) =>
    orders.map((order) => rankOf(order.toSpliced(place, 2, order[place + 1], order[place]))),
  );
  for (let from = 0; from < tileCount; from++) {
    for (let rank = 0; rank < orders.length; rank++) {
      for (let to = from, moved = rank; to < tileCount; to++) {
        if (to > from) moved = swaps[to - 1][moved];
        table[row(from, to) + rank] = moved;
        table[row(to, from) + moved] = rank;
      }
    }
  }
  return table;
}

function allOrders(items: number[]): number[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((first, place) =>
    allOrders(items.toSpliced(place, 1)).map((rest) => [first, ...rest]),
  );
}
