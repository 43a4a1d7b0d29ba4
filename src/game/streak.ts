import { daysBetween } from './day';
import type { Summary } from './records';

/** A player who flies west can find that a day which they have won is still this far ahead. */
const MOST_DAYS_AHEAD = 2;

export interface Streak {
  /** It lasts until a whole day has passed without a win. */
  readonly current: number;
  readonly longest: number;
  /** The days whose puzzle was won on that day, in order. */
  readonly days: string[];
}

/** Nothing is stored but the records, and each names its own day, so nothing can fall out of step. */
export function streakOf(games: readonly Summary[], today: string): Streak {
  const won = games.flatMap(({ day, wonOn }) => (day !== undefined && day === wonOn ? [day] : []));
  const days = [...new Set(won)].sort();
  let [current, longest, length] = [0, 0, 0];
  days.forEach((day, index) => {
    length = index > 0 && daysBetween(days[index - 1], day) === 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
    const age = daysBetween(day, today);
    if (age <= 1 && age >= -MOST_DAYS_AHEAD) current = Math.max(current, length);
  });
  return { current, longest, days };
}
