// Slow, plain solvers that share no code with the real one.

import type { Board, Size } from '../../../src/engine/board';
import { type Goal, goalBoard } from '../../../src/engine/goal';

function cellsBeside({ width, height }: Size, cell: number) {
  const cells = [cell - width, cell + width].filter((c) => c >= 0 && c < width * height);
  if (cell % width > 0) cells.push(cell - 1);
  if (cell % width < width - 1) cells.push(cell + 1);
  return cells;
}

const searched = new Map<string, Map<string, number>>();

/** The distance of every solvable position of up to ten cells, keyed by `tiles.join('')`. */
export function breadthFirst(size: Size, goal: Goal) {
  const name = `${size.width} ${size.height} ${goal}`;
  if (searched.has(name)) return searched.get(name)!;
  const distances = new Map([[goalBoard(size, goal).tiles.join(''), 0]]);
  for (const [key, distance] of distances) {
    const blank = key.indexOf('0');
    for (const cell of cellsBeside(size, blank)) {
      const [a, b] = [Math.min(cell, blank), Math.max(cell, blank)];
      const next = key.slice(0, a) + key[b] + key.slice(a + 1, b) + key[a] + key.slice(b + 1);
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  searched.set(name, distances);
  return distances;
}

export function manhattanIdaStar(board: Board, goal: Goal) {
  const { width } = board;
  const tiles = [...board.tiles];
  const homes = tiles.map((_, tile) => goalBoard(board, goal).tiles.indexOf(tile));
  const beside = tiles.map((_, cell) => cellsBeside(board, cell));
  const away = (tile: number, cell: number) =>
    Math.abs((cell % width) - (homes[tile] % width)) +
    Math.abs(Math.floor(cell / width) - Math.floor(homes[tile] / width));

  function reaches(blank: number, previous: number, estimate: number, left: number): boolean {
    if (estimate === 0) return true;
    if (estimate > left) return false;
    return beside[blank].some((cell) => {
      if (cell === previous) return false;
      const tile = (tiles[blank] = tiles[cell]);
      const isFound = reaches(
        cell,
        blank,
        estimate - away(tile, cell) + away(tile, blank),
        left - 1,
      );
      tiles[cell] = tile;
      return isFound;
    });
  }

  const estimate = tiles.reduce((sum, tile, cell) => sum + (tile && away(tile, cell)), 0);
  let length = estimate;
  while (!reaches(board.tiles.indexOf(0), -1, estimate, length)) length++;
  return length;
}
