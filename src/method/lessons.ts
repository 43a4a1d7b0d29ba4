import { type Board, CLASSIC_SIZE, type Size } from '../engine/board';
import { deal } from '../engine/deal';
import type { Goal } from '../engine/goal';
import { moveTiles } from '../engine/moves';
import type { Random } from '../engine/random';
import { isFilled, planOf } from './plan';
import { nextTask } from './task';
import { followMethod } from './work';

export interface Lesson {
  readonly title: string;
  /** What to remember, for when the lesson is done. */
  readonly moral: string;
  readonly goal: Goal;
  readonly deal: (random: Random) => Board;
  readonly isDone: (board: Board) => boolean;
}

interface Outline extends Pick<Lesson, 'title' | 'moral'> {
  readonly size: Size;
  /** How many tiles are finished at the start, and at the end. */
  readonly tiles: readonly [number, number];
  /** The fewest and the most moves that the method may need: about a minute for a beginner. */
  readonly moves: readonly [number, number];
}

const GOAL = 'blank-last';

const OUTLINES: readonly Outline[] = [
  {
    title: 'Bring one tile home',
    moral: 'A tile travels when the gap circles round in front of it.',
    size: CLASSIC_SIZE,
    tiles: [0, 1],
    moves: [14, 21],
  },
  {
    title: 'Finish a row',
    moral: 'The last two tiles of a row line up at its end, and turn in together.',
    size: CLASSIC_SIZE,
    tiles: [2, 4],
    moves: [18, 30],
  },
  {
    title: 'The last two rows',
    moral: 'The last two rows go in a column at a time, and each column is a pair.',
    size: CLASSIC_SIZE,
    tiles: [8, 15],
    moves: [24, 36],
  },
  {
    title: 'A whole 3×3',
    moral: 'That is the whole method. A bigger board only has more rows.',
    size: { width: 3, height: 3 },
    tiles: [0, 8],
    moves: [30, 42],
  },
];

export const LESSONS: readonly Lesson[] = OUTLINES.map(lessonOf);

function lessonOf({
  title,
  moral,
  size,
  tiles: [from, to],
  moves: [fewest, most],
}: Outline): Lesson {
  const isDone = (board: Board): boolean => {
    const plan = planOf(size, GOAL);
    return isFilled(plan, board, [...plan.order, ...plan.corner].slice(0, to));
  };
  const dealLesson = (random: Random): Board => {
    const plan = planOf(size, GOAL);
    for (;;) {
      const dealt = deal(size, GOAL, random);
      const board = moveTiles(dealt, followMethod(plan, dealt, from));
      const { length } = followMethod(plan, board, to);
      if (length < fewest || length > most) continue;
      // No luck may skip the step that the lesson opens with.
      const { kind, place } = nextTask(plan, board, undefined);
      if (place === from && (kind === 'home' || kind === 'park')) return board;
    }
  };
  return { title, moral, goal: GOAL, deal: dealLesson, isDone };
}
