/** The chain of the second course: two tiles travel home together, one close behind the other. */
import { BLANK, type Board } from '../engine/board';
import { cellDistance } from '../engine/distance';
import type { MethodPlan } from './plan';
import { neighbours, route, tilesAlong } from './route';
import type { Step } from './step';
import { cellName, whereIs } from './words';

/** The cells in which the gap, the chain's first tile and its second tile stand. */
type ChainCells = readonly [gap: number, head: number, tail: number];

/**
 * Turns the method's step for the first tile of a row into a step for the first two tiles: either
 * to put the second behind the first, or to move both home. Where no chain can be made, the
 * method's step stays as it is.
 */
export function chainStep(plan: MethodPlan, board: Board, usual: Step): Step {
  const { place } = usual.task;
  const homes = plan.order.slice(place, place + 2);
  const tiles = homes.map((cell) => plan.layout[cell]);
  const [head, tail] = tiles;
  const [headCell, tailCell] = tiles.map((tile) => board.tiles.indexOf(tile));
  const gap = board.tiles.indexOf(BLANK);
  // The first tile enters the row through the second tile's home. A cell is therefore behind the
  // first tile when it is next to that tile and further from that home.
  const isBehind = (cell: number): boolean =>
    cellDistance(board, cell, headCell) === 1 &&
    cellDistance(board, cell, homes[1]) > cellDistance(board, headCell, homes[1]);

  const isAboutToFollow = isBehind(gap) && cellDistance(board, gap, tailCell) === 1;
  const isLinked = isBehind(tailCell) || homes.includes(headCell);
  const pulled = isLinked || isAboutToFollow ? chainMoves(board, tiles, homes, usual.locked) : [];
  if (pulled.length > 0) {
    const text = `Move ${head} and ${tail} home as a chain: each time you slide ${head}, slide ${tail} straight after it.`;
    const how = `Circle the gap round both tiles until it is in front of ${head}. The chain enters the row at ${tail}’s home.`;
    const spoken = `${text} ${whereIs(board, head)}`;
    return { ...usual, tiles, cells: homes, moves: pulled, text, how, spoken };
  }

  const link = neighbours(board, headCell)
    .filter(isBehind)
    .map((cell) => ({ cell, moves: route(board, tail, cell, [...usual.locked, headCell]) }))
    .filter(({ moves }) => moves.length > 0)
    .sort((a, b) => a.moves.length - b.moves.length)
    .at(0);
  if (!link || homes.includes(headCell)) return usual;
  const fetch = `Leave ${head} where it is for now, and bring ${tail} close behind it`;
  return {
    ...usual,
    tiles,
    cells: [headCell, link.cell],
    moves: link.moves,
    text: `${fetch}, to the cell marked ${tail}.`,
    how: `If ${head} went home alone, the gap would have to come all the way back for ${tail}.`,
    spoken: `${fetch}, to ${cellName(board, link.cell)}. ${whereIs(board, tail)}`,
  };
}

/**
 * The fewest moves that take two tiles home, if the second tile follows each move of the first at
 * once and never moves otherwise. The list is empty if there is no such way.
 */
export function chainMoves(
  board: Board,
  tiles: readonly number[],
  homes: readonly number[],
  locked: readonly number[],
): number[] {
  const cellOfTile = (tile: number): number => board.tiles.indexOf(tile);
  const start: ChainCells = [cellOfTile(BLANK), cellOfTile(tiles[0]), cellOfTile(tiles[1])];
  const queue = [{ placing: start, gaps: [] as number[] }];
  const seen = new Set([start.join()]);
  for (const { placing, gaps } of queue) {
    const [gap, head, tail] = placing;
    if (head === homes[0] && tail === homes[1]) return tilesAlong(board, gaps);
    const isClosedUp = cellDistance(board, head, tail) === 1;
    for (const exit of neighbours(board, gap)) {
      const isAllowed = isClosedUp
        ? exit !== tail && !locked.includes(exit)
        : exit === tail && cellDistance(board, gap, head) === 1;
      const next: ChainCells = [exit, exit === head ? gap : head, exit === tail ? gap : tail];
      if (!isAllowed || seen.has(next.join())) continue;
      seen.add(next.join());
      queue.push({ placing: next, gaps: [...gaps, exit] });
    }
  }
  return [];
}
