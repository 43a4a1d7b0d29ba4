import { counted } from '../../engine/words';
import { daysBetween } from '../../game/day';
import type { Summary } from '../../game/records';
import { formatTime } from '../../notation/time';
import type { RecordsState } from '../../protocol/records';
import { host } from '../connection';
import { element, textButton, withAttributes } from '../dom';

type Streak = RecordsState['streak'];

const WEEKS = 5;
const DAY_MS = 86_400_000;
/** The days have no time zone, and so are all taken as UTC. */
const WEEKDAY = new Intl.DateTimeFormat(undefined, { weekday: 'narrow', timeZone: 'UTC' });

/** What the player has done: the games won, the last of them, and the streak if there has been one. */
export function leadOf({ won, lastWin, streak }: RecordsState): HTMLElement[] {
  return [
    element(
      'div',
      {},
      element('h2', {}, `${counted(won, 'game')} won`),
      ...(lastWin ? lastWinOf(lastWin) : []),
    ),
    ...(streak.longest > 0 ? [streakCard(streak)] : []),
  ];
}

function lastWinOf({ id: gameId, size, timeMs, moves }: Summary): HTMLElement[] {
  const text = `Latest: ${size.replace('x', '×')} · ${formatTime(timeMs)} · ${counted(moves, 'move')}`;
  const review = textButton('Review', () => host.postMessage({ type: 'reviewRecord', gameId }));
  return [element('p', {}, text), withAttributes(review, { 'data-key': 'latest' })];
}

function streakCard(streak: Streak): HTMLElement {
  const { current, longest } = streak;
  const words = element(
    'div',
    {},
    element('h2', {}, `${current}-day streak`),
    element('p', {}, 'Daily Puzzle'),
    element('p', {}, `Longest: ${counted(longest, 'day')}`),
  );
  return element('div', { class: 'streak' }, words, calendar(streak));
}

/** The last few weeks, each from Monday. */
function calendar({ days, today }: Streak): HTMLElement {
  const first =
    Date.parse(today) - (((new Date(today).getUTCDay() + 6) % 7) + 7 * (WEEKS - 1)) * DAY_MS;
  const dates = Array.from({ length: 7 * WEEKS }, (_, index) => new Date(first + index * DAY_MS));
  const cells = dates.map((date) => {
    const day = date.toISOString().slice(0, 10);
    const isWon = days.includes(day);
    const kinds = [isWon && 'day-won', day === today && 'today'].filter(Boolean).join(' ');
    const text = isWon || daysBetween(day, today) >= 0 ? String(date.getUTCDate()) : '';
    return element('span', { class: kinds, title: isWon ? `${day}: won` : day }, text);
  });
  const won = cells.filter(({ classList }) => classList.contains('day-won')).length;
  return element(
    'div',
    {
      class: 'calendar',
      role: 'img',
      'aria-label': `Won on ${counted(won, 'day')} in the last ${WEEKS} weeks`,
    },
    ...dates.slice(0, 7).map((date) => element('span', {}, WEEKDAY.format(date))),
    ...cells,
  );
}
