import { counted } from '../engine/words';
import { whyUnsolvable } from '../library/explain';
import type { ProblemWithGoal } from '../library/read';
import { type Solution, solveProblem } from '../library/solve';
import { solver } from '../tables';
import type { Call } from './arguments';
import { STANDARD_INPUT, readAll, readText } from './input';
import { EXIT, print, progressOf, showProgress, warn } from './output';

export async function solve(call: Call): Promise<number> {
  const readings = readAll(await readText(call.operands.at(0) ?? STANDARD_INPUT), call);
  for (const [index, reading] of readings.entries()) {
    if ('board' in reading) {
      const label = `Board ${index + 1} of ${readings.length}`;
      const onProgress = progressOf(label);
      showProgress(label);
      const solution = await solveProblem(solver, reading, { timeMs: call.timeMs, onProgress });
      const lines = (): string[] => [
        solution.position,
        ...describe(reading, solution),
        `Goal: ${solution.goal}`,
      ];
      await print(call.json ? JSON.stringify(solution) : lines().join('\n  '));
    } else {
      warn(reading.message);
    }
  }
  return readings.every((reading) => 'board' in reading) ? EXIT.answered : EXIT.badInput;
}

function describe({ board, goal }: ProblemWithGoal, solution: Solution): string[] {
  if (!solution.solvable) return [`Unsolvable. ${whyUnsolvable(board, goal)}`];
  const { length, optimal, lowerBound, tiles, moves } = solution;
  if (length === 0) return ['0 moves: it is already solved.'];
  const proof = optimal ? 'proven shortest' : `and no solution has fewer than ${lowerBound}`;
  return [
    `${counted(length, 'move')}, ${proof}.`,
    `Tile numbers: ${tiles.join(' ')}`,
    `Tile directions: ${moves}`,
  ];
}
