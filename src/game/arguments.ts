import { type Board, CLASSIC_SIZE, type Size, boardFromColumns, isSameSize } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';
import { isPlainObject, parseFields, parseText } from '../engine/fields';
import { DEFAULT_GOAL, type Goal } from '../engine/goal';
import { canTileBeMoved, tileInCell, whyTileCannotMove } from '../engine/moves';
import { listed } from '../engine/words';
import { goalFor, readGoal } from '../notation/goal';
import { readFirstPosition } from '../notation/readPositions';
import { formatSize, parseSize } from '../notation/size';
import { dealSetup } from './deals';
import type { Setup } from './game';

/** A request for a board at an exact distance from the goal, which only the solver can deal. */
interface DepthOrder {
  readonly size: Size;
  readonly goal: Goal;
  readonly depth: number;
  readonly seed?: string;
}

/** The argument of New Game. */
export function parseNewGame(argument: unknown, usualSize: Size): Setup | DepthOrder {
  const fields = parseFields(argument, ['size', 'seed', 'position', 'grid', 'goal', 'depth']);
  for (const key of ['seed', 'depth'] as const) {
    const sources = ([key, 'position', 'grid'] as const).filter(
      (each) => fields[each] !== undefined,
    );
    if (sources.length > 1) {
      throw new IllegalArgumentError(`Give only one of ${listed(sources, 'and')}.`);
    }
  }
  const asked = fields.goal === undefined ? undefined : readGoal(fields.goal);
  const given = fields.size === undefined ? undefined : parseSize(fields.size);

  if (fields.position === undefined && fields.grid === undefined) {
    const seed = fields.seed === undefined ? undefined : parseText(fields.seed, 'The seed');
    // A seeded deal ignores the size setting, so that a seed deals the same board for everyone.
    const size = given ?? asked?.size ?? (seed === undefined ? usualSize : CLASSIC_SIZE);
    const goal = asked ? goalFor(size, asked) : DEFAULT_GOAL;
    const { depth } = fields;
    if (depth === undefined) return dealSetup(size, goal, seed);
    if (typeof depth === 'number') return { size, goal, depth, seed };
    throw new IllegalArgumentError(`The depth must be a number, not ${quote(depth)}.`);
  }
  const { board: start, goal = DEFAULT_GOAL } =
    fields.grid === undefined
      ? readFirstPosition(parseText(fields.position, 'The position'), { ownGoal: Boolean(asked) })
      : { board: boardFromColumns(fields.grid) };
  if (given && !isSameSize(given, start)) {
    const source = fields.grid === undefined ? 'position' : 'grid';
    throw new IllegalArgumentError(
      `The size is ${formatSize(given)}, but the ${source} is ${formatSize(start)}.`,
    );
  }
  return { start, goal: asked ? goalFor(start, asked) : goal, origin: 'loaded' };
}

/** The argument of Move Tile: a tile that can move, by its number or its cell. */
export function parseMovableTile(argument: unknown, board: Board): number {
  if (typeof argument !== 'number' && !isPlainObject(argument)) {
    throw new IllegalArgumentError(`Expected a tile number or { x, y }, not ${quote(argument)}.`);
  }
  const cell = typeof argument === 'number' ? undefined : parseFields(argument, ['x', 'y']);
  const tile = cell ? tileInCell(board, cell.x, cell.y) : Number(argument);
  if (canTileBeMoved(board, tile)) return tile;
  throw new IllegalArgumentError(whyTileCannotMove(board, tile));
}
