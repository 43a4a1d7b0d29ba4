import { CLASSIC_SIZE } from '../engine/board';
import { deal } from '../engine/deal';
import { DEFAULT_GOAL } from '../engine/goal';
import { randomFor } from '../game/entropy';
import { formatPosition } from '../notation/position';
import type { Call } from './arguments';
import { EXIT, print } from './output';

export async function printDeals(call: Call): Promise<number> {
  const { size = CLASSIC_SIZE, goal = DEFAULT_GOAL, seed, count } = call;
  const random = randomFor(seed);
  for (let dealt = 0; dealt < count; dealt++) await print(formatPosition(deal(size, goal, random)));
  return EXIT.answered;
}
