import { dailySetup } from '../game/deals';
import { resultOfDay } from '../game/records';
import type { Store } from '../storage/store';
import type { Session } from './session';

/** Shows the day's result, else goes on with its game, else deals it. A try in play stays. */
export async function openDaily(session: Session, store: Store, day: string): Promise<void> {
  session.endExercise();
  if (session.game?.setup.day === day && !session.game.solved) return;
  const known =
    resultOfDay(await store.records.refresh(), day) ??
    (await store.unfinishedSaves()).find((save) => save.day === day);
  if (!known || !(await session.switchTo(known.id))) session.start(dailySetup(day));
}
