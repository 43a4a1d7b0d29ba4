import { CLASSIC_SIZE, type Size } from '../engine/board';
import { deal } from '../engine/deal';
import { DEFAULT_GOAL, type Goal } from '../engine/goal';
import { randomFor } from '../engine/random';
import type { Setup } from './game';

export function dealSetup(size: Size, goal: Goal = DEFAULT_GOAL, seed?: string): Setup {
  const origin = seed === undefined ? 'dealt' : 'seeded';
  return { start: deal(size, goal, randomFor(seed)), goal, origin };
}

/** The same for everyone, in every release. */
export function dailySetup(day: string): Setup {
  return { ...dealSetup(CLASSIC_SIZE, DEFAULT_GOAL, `daily ${day}`), origin: 'daily', day };
}
