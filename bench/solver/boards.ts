import fs from 'node:fs';
import { type Board, createBoard, createSize, range } from '../../src/engine/board';
import { deal } from '../../src/engine/deal';
import { seededRandom } from '../../src/engine/random';

export const GOAL = 'blank-first';

export interface Problem {
  readonly board: Board;
  readonly shortest?: number;
}

/** A line is an index, the tiles of a square board, and perhaps `#` and the shortest length. */
export function readProblems(file: string): Problem[] {
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  const problems = lines
    .filter((line) => /^\s*\d/.test(line))
    .map((line) => {
      const [numbers, comment] = line.split('#');
      const tiles = numbers.trim().split(/\s+/).slice(1).map(Number);
      const side = Math.round(Math.sqrt(tiles.length));
      const shortest = Number.parseInt(comment, 10);
      return {
        board: createBoard({ width: side, height: side }, tiles),
        shortest: Number.isNaN(shortest) ? undefined : shortest,
      };
    });
  if (problems.length === 0) throw new Error(`${file} holds no boards.`);
  return problems;
}

export function dealProblems(size: string, count: number): Problem[] {
  const [width, height] = size.split('x').map(Number);
  const random = seededRandom(`bench ${size}`);
  return range(count).map(() => ({ board: deal(createSize(width, height), GOAL, random) }));
}
