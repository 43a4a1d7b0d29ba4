import { type Board, CLASSIC_SIZE, type Size, boardFromColumns, isSameSize } from '../engine/board';
import { deal } from '../engine/deal';
import { IllegalArgumentError, quote } from '../engine/errors';
import { DEFAULT_GOAL, parseGoal } from '../engine/goal';
import { canTileBeMoved, tileInCell, whyTileCannotMove } from '../engine/moves';
import { listed } from '../engine/words';
import { readFirstPosition } from '../notation/readPositions';
import { formatSize, parseSize } from '../notation/size';
import { randomFor } from './entropy';
import type { Setup } from './game';

/** The argument of New Game. */
export function parseSetup(argument: unknown, usualSize: Size): Setup {
  const fields = parseFields(argument, ['size', 'seed', 'position', 'grid', 'goal']);
  const sources = (['seed', 'position', 'grid'] as const).filter(
    (key) => fields[key] !== undefined,
  );
  if (sources.length > 1) {
    throw new IllegalArgumentError(`Give only one of ${listed(sources, 'and')}.`);
  }
  const goal = fields.goal === undefined ? DEFAULT_GOAL : parseGoal(fields.goal);
  const size = fields.size === undefined ? undefined : parseSize(fields.size);
  if (sources.length === 0) {
    return { start: deal(size ?? usualSize, goal, randomFor(undefined)), goal, origin: 'dealt' };
  }
  if (fields.seed !== undefined) {
    // A seed ignores the setting, so that it deals the same board for everyone.
    const random = randomFor(parseText(fields.seed, 'The seed'));
    return { start: deal(size ?? CLASSIC_SIZE, goal, random), goal, origin: 'seeded' };
  }
  const start =
    fields.grid === undefined
      ? readFirstPosition(parseText(fields.position, 'The position')).board
      : boardFromColumns(fields.grid);
  if (size && !isSameSize(size, start)) {
    throw new IllegalArgumentError(
      `The size is ${formatSize(size)}, but the ${sources[0]} is ${formatSize(start)}.`,
    );
  }
  return { start, goal, origin: 'loaded' };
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

export function parseFields<Key extends string>(
  argument: unknown,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (!isPlainObject(argument)) {
    throw new IllegalArgumentError(
      `Expected an object with ${listed(keys, 'or')}, not ${quote(argument)}.`,
    );
  }
  const stray = Object.keys(argument).find((key) => !keys.some((known) => known === key));
  if (stray !== undefined) {
    throw new IllegalArgumentError(`Unknown key ${quote(stray)}: use ${listed(keys, 'or')}.`);
  }
  return argument;
}

export function parseText(value: unknown, subject: string): string {
  if (typeof value === 'string') return value;
  throw new IllegalArgumentError(`${subject} must be a string, not ${quote(value)}.`);
}

function isPlainObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
