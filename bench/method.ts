import { createSize } from '../src/engine/board';
import { deal } from '../src/engine/deal';
import { moveTiles } from '../src/engine/moves';
import { seededRandom } from '../src/engine/random';
import { currentStep } from '../src/method/step';

const GOAL = 'blank-last';
const DEALS = [
  { side: 4, count: 1000 },
  { side: 3, count: 1000 },
  { side: 7, count: 50 },
  { side: 20, count: 2 },
];

/** Prints what the method takes on seeded deals. The first line includes the warm-up. */
export function benchMethod(): void {
  for (const { side, count } of DEALS) {
    const random = seededRandom(`method ${side}`);
    const stepTimes: number[] = [];
    let moves = 0;
    for (let game = 0; game < count; game++) {
      const start = deal(createSize(side, side), GOAL, random);
      const played: number[] = [];
      for (let board = start, step; ; board = moveTiles(board, step.moves)) {
        const before = performance.now();
        step = currentStep(board, GOAL, step);
        if (!step) break;
        stepTimes.push(performance.now() - before);
        played.push(...step.moves);
      }
      moves += played.length;
    }
    stepTimes.sort((a, b) => a - b);
    const ms = (value: number): string => `${value.toFixed(2)} ms`;
    console.log(
      `Method on ${count} deals of ${side}x${side}: mean ${(moves / count).toFixed(1)} moves, ` +
        `median step ${ms(stepTimes[stepTimes.length >> 1])}, ` +
        `worst step ${ms(stepTimes[stepTimes.length - 1])}`,
    );
  }
}
