import { Signal } from '../async/signal';
import { localDay } from '../game/day';
import type { Game } from '../game/game';
import { summaryOf } from '../game/records';
import { newBests } from '../game/statistics';
import { streakOf } from '../game/streak';
import type { Store } from '../storage/store';
import type { Session } from './session';

/** Compares the win that is on the board with the player's records. */
export class NewBests {
  readonly changes = new Signal();
  state: { newBests: string[]; streak?: number } = { newBests: [] };

  constructor(
    session: Session,
    private readonly store: Store,
    onFailure: (error: unknown) => void,
  ) {
    const compare = (): void => {
      if (session.game?.finishedAt) this.compare(session.game).catch(onFailure);
    };
    session.entered.listen(() => (this.state = { newBests: [] }));
    session.won.listen(compare);
    // Each time that the win comes into sight, since other windows add records too.
    session.mayRunChanges.listen(() => session.mayRun.search && compare());
    // In sight or not, so that the way back from Records shows no praise that has ceased to be true.
    store.recordEdits.listen(compare);
  }

  private async compare(game: Game): Promise<void> {
    const { state } = this;
    const summary = summaryOf(game);
    const records = await this.store.summaries();
    if (summary.day) state.streak = streakOf(records, localDay(new Date())).current;
    state.newBests = records.some(({ id }) => id === game.id) ? newBests(records, summary) : [];
    this.changes.fire();
  }
}
