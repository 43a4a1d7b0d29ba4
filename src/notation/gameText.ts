import { type Board, isSameSize } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import { type Goal, goalOf, isGoalName } from '../engine/goal';
import type { Slide } from '../engine/moves';
import { Walk } from '../engine/walk';
import { counted } from '../engine/words';
import { formatPosition, parsePosition } from './position';
import { MAX_MOVES, formatSteps, parseSteps } from './slides';

export interface WrittenGame {
  readonly start: Board;
  readonly goal: Goal;
  /** A row slide is one step. */
  readonly steps: readonly Slide[];
}

/** Finds a game in a longer text, also when a mail has quoted or wrapped it, or joined its lines. */
export const GAME_TEXT =
  /(Fifteen game[\s>|#]+)?Start:([\d\s/>|#]{0,3000})Goal:([^:]{0,2000}?)Moves:([^\n"`]*(?:\n[ \t>|#]*[UDLR][UDLR\d \t]*$){0,50000})/gim;

export function formatGame({ start, goal, steps }: WrittenGame): string {
  const fields = [
    `Start: ${formatPosition(start)}`,
    `Goal: ${goal}`,
    `Moves: ${formatSteps(steps)}`,
  ];
  return ['Fifteen game', ...fields].join('\n').trimEnd();
}

/** The inverse of `formatGame`. Every move is replayed, so that the game can be trusted. */
export function parseGame(text: string): WrittenGame {
  const fields = new RegExp(GAME_TEXT).exec(text)?.slice(2);
  if (!fields) throw new IllegalArgumentError('A game has a Start, a Goal and Moves.');
  const [position, named, moves] = fields.map((field) =>
    field.replace(/[\s>|#]{2,}|[\t\n>|#]/g, ' ').trim(),
  );
  const start = parsePosition(position);
  const name = named.toLowerCase();
  const goal = isGoalName(name) ? name : goalOfSize(start, parsePosition(named));
  if (moves.length > MAX_MOVES * 2) {
    throw new IllegalArgumentError(`The game is over the limit of ${counted(MAX_MOVES, 'move')}.`);
  }
  const steps = parseSteps(moves.toUpperCase());

  const walk = new Walk(start, goal);
  steps.forEach(({ direction, length }, index) => {
    if (walk.isSolved) throw new IllegalArgumentError(`Step ${index + 1} comes after the win.`);
    for (let moved = 0; moved < length; moved++) {
      if (walk.push(direction) !== undefined) continue;
      throw new IllegalArgumentError(`Step ${index + 1} takes the blank off the board.`);
    }
  });
  return { start, goal, steps };
}

function goalOfSize(start: Board, solved: Board): Goal {
  if (isSameSize(start, solved)) return goalOf(solved);
  throw new IllegalArgumentError('The start and the goal differ in size.');
}
