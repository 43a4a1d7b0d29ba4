import { type Summary, isWin } from '../game/records';
import { LENGTHS, bestsOf, figureOf, nameOfLength, stretchesOf } from '../game/statistics';
import { streakOf } from '../game/streak';
import type { RecordsState } from '../protocol/records';

const PAGE_SIZE = 50;
/** More than the calendar shows. */
const STREAK_DAYS = 50;

/** A size that has no games gives way to that of the latest game, and a page to the nearest. */
export function recordsStateOf(
  all: readonly Summary[],
  wanted: { readonly size?: string; readonly page: number },
  today: string,
): Omit<RecordsState, 'deleted' | 'place'> {
  const wins = all.filter(isWin);
  const streak = streakOf(wins, today);
  const sizes = [...new Set(all.map((game) => game.size))];
  sizes.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const size =
    sizes.find((other) => other === wanted.size) ?? (wins.at(-1) ?? all.at(-1))?.size ?? '';
  const games = all.filter((game) => game.size === size);
  const pages = Math.ceil(games.length / PAGE_SIZE);
  const page = Math.max(Math.min(wanted.page, pages - 1), 0);
  const stretches = stretchesOf(games);
  const bests = bestsOf(games).map((best) => {
    const length = LENGTHS.find((it) => nameOfLength(it) === best.name);
    const latest = stretches[stretches.length - 1];
    return {
      ...best,
      current: length && figureOf(latest.slice(-length), 'time', length).current?.value,
    };
  });
  return {
    type: 'records',
    won: wins.length,
    lastWin: wins.at(-1),
    streak: { ...streak, days: streak.days.slice(-STREAK_DAYS), today },
    sizes,
    size,
    bests,
    times: stretches.map((stretch) => stretch.map(({ timeMs }) => timeMs)),
    games: games.toReversed().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    page,
    pages,
    total: games.length,
  };
}
