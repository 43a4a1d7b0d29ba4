import { CLASSIC_SIZE } from '../engine/board';
import { deal } from '../engine/deal';
import { IllegalArgumentError, quote } from '../engine/errors';
import { DEFAULT_GOAL } from '../engine/goal';
import { seededRandom } from '../engine/random';
import type { Setup } from './game';

/** The same for everyone, in every release. */
export function dailySetup(day: string): Setup {
  const start = deal(CLASSIC_SIZE, DEFAULT_GOAL, seededRandom(`daily ${day}`));
  return { start, goal: DEFAULT_GOAL, origin: 'daily', day };
}

export function parseDay(value: unknown): string {
  const date = new Date(typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) ? value : NaN);
  // A date such as 30 February rolls over, and so does not come back as it was written.
  const day = Number.isNaN(date.getTime()) ? undefined : date.toISOString().slice(0, 10);
  if (day !== undefined && day === value) return day;
  throw new IllegalArgumentError(`The date must be a day as YYYY-MM-DD, not ${quote(value)}.`);
}
