import { BLANK } from '../../../src/engine/board';
import { homeOf } from '../../../src/engine/goal';
import { moveTiles } from '../../../src/engine/moves';
import type { StageTask } from '../../../src/solver/stages/region';

/** The fewest moves for a stage, by a plain breadth-first search that shares no code with the solver. */
export function plainStageLength({ board, goal, tiles, locked }: StageTask): number {
  const { width } = board;
  const symbolOf = (tile: number) => {
    if (tile === BLANK) return '_';
    if (locked.includes(tile)) return '#';
    return tiles.includes(tile) ? String.fromCharCode(256 + homeOf(board, tile, goal)) : '.';
  };
  const homes = tiles.filter((tile) => !locked.includes(tile)).map((t) => homeOf(board, t, goal));
  let layer = [board.tiles.map(symbolOf).join('')];
  const seen = new Set(layer);
  for (let length = 0; layer.length > 0; length++) {
    const next: string[] = [];
    for (const text of layer) {
      if (homes.every((home) => text.charCodeAt(home) === 256 + home)) return length;
      const gap = text.indexOf('_');
      const cells = [gap - width, gap + width];
      if (gap % width > 0) cells.push(gap - 1);
      if (gap % width < width - 1) cells.push(gap + 1);
      for (const cell of cells) {
        if (cell < 0 || cell >= text.length || text[cell] === '#') continue;
        const [a, b] = [Math.min(gap, cell), Math.max(gap, cell)];
        const moved =
          text.slice(0, a) + text[b] + text.slice(a + 1, b) + text[a] + text.slice(b + 1);
        if (!seen.has(moved)) next.push(moved);
        seen.add(moved);
      }
    }
    layer = next;
  }
  return Infinity;
}

/** Whether `way` is legal, brings the stage's tiles home, and moves no locked tile. */
export function doesStage({ board, goal, tiles, locked }: StageTask, way: readonly number[]) {
  const end = moveTiles(board, way);
  const isHome = (tile: number) => end.tiles[homeOf(board, tile, goal)] === tile;
  return tiles.every(isHome) && !way.some((tile) => locked.includes(tile));
}
