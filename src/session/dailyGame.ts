import { dailySetup } from '../game/deals';
import type { Store } from '../storage/store';
import type { Session } from './session';

/** Shows the day's result, else goes on with its game, else deals it. */
export async function openDaily(session: Session, store: Store, day: string): Promise<void> {
  session.endExercise();
  if (session.game?.setup.day === day) return;
  const isWanted = (game: { day?: string }): boolean => game.day === day;
  const known =
    (await store.summaries()).find(isWanted) ?? (await store.unfinishedSaves()).find(isWanted);
  if (!known || !(await session.switchTo(known.id))) session.start(dailySetup(day));
}
