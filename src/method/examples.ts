/**
 * Deals the positions of the second course, each chosen because a lesson's idea saves moves on it.
 */
import { type Board, CLASSIC_SIZE, range } from '../engine/board';
import { DEFAULT_GOAL } from '../engine/goal';
import { DIRECTIONS, moveTile, tileToward } from '../engine/moves';
import { type Random, randomBelow } from '../engine/random';
import { isSolvable } from '../engine/solvability';

/**
 * A 4×4 with a dot for each tile that does not matter, and the shortest way from it, as the
 * directions in which tiles move.
 */
export type Example = readonly [rows: string, way: string];

/** Picks one of the examples, and fills its dots at random. */
export function dealExample(
  examples: readonly Example[],
  random: Random,
): { board: Board; way: number[] } {
  const [rows, directions] = examples[randomBelow(random, examples.length)];
  const given = rows.split(/[ /]/);
  for (;;) {
    const others = range(given.length).filter((tile) => !given.includes(String(tile)));
    const tiles = given.map((text) =>
      text === '.' ? others.splice(randomBelow(random, others.length), 1)[0] : Number(text),
    );
    const board = { ...CLASSIC_SIZE, tiles };
    if (isSolvable(board, DEFAULT_GOAL)) return { board, way: tilesMoved(board, directions) };
  }
}

function tilesMoved(start: Board, directions: string): number[] {
  let board = start;
  return [...directions].map((letter) => {
    const direction = DIRECTIONS.find((each) => each === letter);
    const tile = direction && tileToward(board, direction);
    if (!tile) throw new Error(`The way ${directions} is not legal.`);
    board = moveTile(board, tile);
    return tile;
  });
}
