import { BLANK, type Board, type Size, cellOf, isOnBoard } from '../engine/board';
import { DIRECTIONS, OFFSET } from '../engine/moves';

export function neighbours(size: Size, cell: number): number[] {
  const { x, y } = cellOf(size, cell);
  return DIRECTIONS.map((direction) => ({ x: x + OFFSET[direction].x, y: y + OFFSET[direction].y }))
    .filter((next) => isOnBoard(size, next))
    .map((next) => next.y * size.width + next.x);
}

/**
 * The fewest moves that take `tile`, which may be the blank, to `target` and leave the `locked`
 * cells alone. The list is empty if there is no way. The search does not tell the other tiles
 * apart, so a state is just two cells: the tile's and the gap's.
 */
export function route(
  board: Board,
  tile: number,
  target: number,
  locked: readonly number[],
): number[] {
  const cells = board.tiles.length;
  const closed = new Set(locked);
  const exits = board.tiles.map((_, cell) =>
    neighbours(board, cell).filter((next) => !closed.has(next)),
  );
  // Once the tile has moved, the gap only has to circle it, so the search skips the states in which
  // the gap is far from the tile.
  const points = board.tiles.map((_, cell) => cellOf(board, cell));
  const isFar = (a: number, b: number): boolean =>
    Math.abs(points[a].x - points[b].x) > 2 || Math.abs(points[a].y - points[b].y) > 2;
  const origin = board.tiles.indexOf(tile);
  const start = origin * cells + board.tiles.indexOf(BLANK);
  const cameFrom = new Int32Array(cells * cells).fill(-1);
  cameFrom[start] = start;
  const queue = [start];
  for (const state of queue) {
    const gap = state % cells;
    const place = (state - gap) / cells;
    if (place === target) {
      const gaps: number[] = [];
      for (let back = state; back !== start; back = cameFrom[back]) gaps.push(back % cells);
      return tilesAlong(board, gaps.reverse());
    }
    for (const exit of exits[gap]) {
      const moved = tile === BLANK ? exit : exit === place ? gap : place;
      const next = moved * cells + exit;
      if (cameFrom[next] >= 0 || (moved !== origin && isFar(moved, exit))) continue;
      cameFrom[next] = state;
      queue.push(next);
    }
  }
  return [];
}

/** The tiles that move as the gap visits each of `cells`. */
export function tilesAlong(board: Board, cells: readonly number[]): number[] {
  const tiles = [...board.tiles];
  let gap = tiles.indexOf(BLANK);
  return cells.map((cell) => {
    const tile = (tiles[gap] = tiles[cell]);
    gap = cell;
    return tile;
  });
}
