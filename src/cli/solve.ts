import type { Board } from '../engine/board';
import type { Goal } from '../engine/goal';
import { applySlide, moveOf } from '../engine/moves';
import { isSolvable } from '../engine/solvability';
import { counted } from '../engine/words';
import { whyUnsolvable } from '../notation/explain';
import { formatPosition } from '../notation/position';
import { readPositions } from '../notation/readPositions';
import { formatSlides } from '../notation/slides';
import type { Answer } from '../solver/answers';
import type { Call } from './arguments';
import { STANDARD_INPUT, chooseGoal, readText } from './input';
import { EXIT, print, warn } from './output';
import { findAnswer } from './search';

export async function solve(call: Call): Promise<number> {
  const readings = readPositions(await readText(call.operands.at(0) ?? STANDARD_INPUT));
  const goal = chooseGoal(call.goal, readings);
  const format = call.json ? formatAsJson : formatAsText;
  for (const [index, reading] of readings.entries()) {
    if ('board' in reading) {
      const { board } = reading;
      const search = { seconds: call.seconds, label: `Board ${index + 1} of ${readings.length}` };
      const answer = isSolvable(board, goal) ? await findAnswer(board, goal, search) : undefined;
      await print(format(board, goal, answer));
    } else {
      warn(reading.message);
    }
  }
  return readings.every((reading) => 'board' in reading) ? EXIT.answered : EXIT.badInput;
}

function formatAsJson(board: Board, goal: Goal, answer: Answer | undefined): string {
  const question = { position: formatPosition(board), goal };
  if (!answer) return JSON.stringify({ ...question, solvable: false });
  const { tiles, optimal, lowerBound } = answer;
  const { length } = tiles;
  const moves = formatDirections(board, tiles);
  return JSON.stringify({ ...question, solvable: true, length, optimal, lowerBound, tiles, moves });
}

function formatAsText(board: Board, goal: Goal, answer: Answer | undefined): string {
  const lines = answer
    ? describeAnswer(board, answer)
    : [`Unsolvable. ${whyUnsolvable(board, goal)}`];
  return [formatPosition(board), ...lines].join('\n  ');
}

function describeAnswer(board: Board, { tiles, optimal, lowerBound }: Answer): string[] {
  if (tiles.length === 0) return ['0 moves: it is already solved.'];
  const proof = optimal ? 'proven shortest' : `and no solution has fewer than ${lowerBound}`;
  return [
    `${counted(tiles.length, 'move')}, ${proof}.`,
    `Tile numbers: ${tiles.join(' ')}`,
    `Tile directions: ${formatDirections(board, tiles)}`,
  ];
}

function formatDirections(start: Board, tiles: readonly number[]): string {
  let board = start;
  const slides = tiles.map((tile) => {
    const slide = moveOf(board, tile);
    board = applySlide(board, slide);
    return slide;
  });
  return formatSlides(slides);
}
