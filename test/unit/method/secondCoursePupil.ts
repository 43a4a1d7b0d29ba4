/**
 * A pupil who has taken both courses. They choose by the second course's four rules as its lessons
 * word them, without trying anything out, and then make the moves of the steps that they chose.
 */
import type { Board } from '../../../src/engine/board';
import { moveTiles } from '../../../src/engine/moves';
import { cellDistance } from '../../../src/engine/distance';
import { chainMoves, chainStep } from '../../../src/method/chain';
import { type Line, isFilled, planOf, withCellOrder } from '../../../src/method/plan';
import { stepFor } from '../../../src/method/step';
import { followMethod, nextStepMoves } from '../../../src/method/stepMoves';

export const IDEAS = ['rowPair', 'columnPair', 'nearerEnd', 'chain'] as const;
export type Idea = (typeof IDEAS)[number];

/** The moves until `places` cells of a blank-last 4×4 are finished, or else the whole game. */
export function pupilMoves(start: Board, ideas: readonly Idea[] = IDEAS, places = Infinity) {
  let [board, plan] = [start, planOf(start, 'blank-last')];
  const played: number[] = [];
  const play = (moves: readonly number[]) => {
    board = moveTiles(board, moves);
    played.push(...moves);
  };
  /** Where the tile that belongs in `home` is now. */
  const find = (home: number) => board.tiles.indexOf(home + 1);
  const stepsHome = (homes: readonly number[]) =>
    homes.reduce((sum, home) => sum + cellDistance(board, find(home), home), 0);

  function doFirstTwo({ cells }: Line, place: number) {
    const isRightNearer = stepsHome(cells.slice(2)) < stepsHome(cells.slice(0, 2));
    if (ideas.includes('nearerEnd') && isRightNearer) {
      plan = withCellOrder(plan, cells.toReversed());
    }
    const [corner, next] = plan.order.slice(place);
    const [first, second] = [corner, next].map((home) => cellDistance(board, find(home), corner));
    const makesChain = ideas.includes('chain') && first >= 2 && second > first;
    while (makesChain && find(corner) !== corner) {
      play(
        chainStep(plan, board, stepFor(plan, board, nextStepMoves(plan, board, undefined))).moves,
      );
    }
    play(followMethod(plan, board, place + 2));
  }

  function doPair({ kind, cells }: Line, end: number) {
    const [usual, other] = cells.slice(-2);
    const depth = (home: number) => (kind === 'row' ? Math.floor(find(home) / 4) : find(home) % 4);
    if (ideas.includes(kind === 'row' ? 'rowPair' : 'columnPair') && depth(other) <= depth(usual)) {
      plan = withCellOrder(plan, [...cells.slice(0, -2), other, usual]);
    }
    if (ideas.includes('chain')) parkOrChain(end - 2);
    play(followMethod(plan, board, end));
  }

  /** Takes the leader towards its waiting place, unless the other tile turns up right behind it. */
  function parkOrChain(place: number) {
    const homes = plan.order.slice(place, place + 2);
    const tiles = homes.map((home) => home + 1);
    if (isFilled(plan, board, homes)) return;
    const { task, moves, locked } = nextStepMoves(plan, board, undefined);
    for (const tile of task.kind === 'park' ? moves : []) {
      const [head, tail] = homes.map(find);
      const isBehind =
        cellDistance(board, head, tail) === 1 &&
        cellDistance(board, tail, homes[1]) > cellDistance(board, head, homes[1]);
      const chain = isBehind && head !== homes[0] ? chainMoves(board, tiles, homes, locked) : [];
      if (chain.length > 0) return play(chain);
      play([tile]);
    }
  }

  let place = 0;
  for (const [index, line] of plan.lines.entries()) {
    const end = place + line.cells.length;
    if (line.kind === 'row' && !isFilled(plan, board, line.cells)) doFirstTwo(line, place);
    if (end <= places) doPair(plan.lines[index], end);
    if (end >= places) return played;
    place = end;
  }
  play(followMethod(plan, board));
  return played;
}
