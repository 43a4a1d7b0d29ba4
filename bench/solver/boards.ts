import fs from 'node:fs';
import { type Board, createBoard, createSize, range } from '../../src/engine/board';
import { deal } from '../../src/engine/deal';
import { type Goal, isGoalName } from '../../src/engine/goal';
import { seededRandom } from '../../src/engine/random';

export interface Problem {
  readonly board: Board;
  readonly goal: Goal;
  /** The length that the file gives. */
  readonly published?: number;
}

/**
 * A line holds a square board: rows with slashes, or an index and then the tiles. After it may come
 * `#` and a length. The goal is blank-first, unless a comment says "The goal is blank-last".
 */
export function readProblems(file: string): Problem[] {
  const text = fs.readFileSync(file, 'utf8');
  const named = /goal is ([a-z-]+)/.exec(text)?.[1];
  const goal = isGoalName(named) ? named : 'blank-first';
  const problems = text
    .split('\n')
    .filter((line) => /^\s*\d/.test(line))
    .map((line): Problem => {
      const [numbers, comment] = line.split('#');
      const tiles = numbers
        .trim()
        .split(/[\s/]+/)
        .slice(numbers.includes('/') ? 0 : 1);
      const side = Math.round(Math.sqrt(tiles.length));
      const published = Number.parseInt(comment, 10);
      return {
        board: createBoard({ width: side, height: side }, tiles.map(Number)),
        goal,
        published: Number.isNaN(published) ? undefined : published,
      };
    });
  if (problems.length === 0) throw new Error(`${file} holds no boards.`);
  return problems;
}

export function parseSize(text: string) {
  const [width, height] = text.split('x').map(Number);
  return createSize(width, height);
}

export function dealProblems(size: string, goal: Goal, count: number): Problem[] {
  const random = seededRandom(`bench ${size}`);
  return range(count).map(() => ({ board: deal(parseSize(size), goal, random), goal }));
}
