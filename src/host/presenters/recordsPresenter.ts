import { type Disposable, ProgressLocation, commands, window } from 'vscode';
import { counted } from '../../engine/words';
import { localDay } from '../../game/day';
import {
  type RecordsRequest,
  RecordsRequestSchema,
  type RecordsState,
} from '../../protocol/records';
import { recordsStateOf } from '../../session/recordsState';
import type { Session } from '../../session/session';
import type { SolverClient } from '../../session/solverClient';
import type { Store } from '../../storage/store';
import { reportingErrors } from '../notify';
import { reviewOfRecord } from './replayPresenter';
import type { Outlet, Presenter } from './presenter';

/** Games won, the streak, and for one size at a time its bests, averages and history. */
export class RecordsPresenter implements Presenter<RecordsRequest> {
  readonly schema = RecordsRequestSchema;
  private wanted: { size?: string; page: number } = { page: 0 };
  private place: RecordsState['place'] = { scroll: 0 };
  /** The deletions of this visit that have not been undone. */
  private deletions = 0;
  private presentations = 0;
  private readonly subscriptions: Disposable[];

  constructor(
    private readonly outlet: Outlet,
    private readonly parts: { store: Store; session: Session; solver: SolverClient },
  ) {
    const { store, session } = parts;
    const refresh = (): void => void reportingErrors(() => this.present());
    this.subscriptions = [
      store.recordEdits.listen(refresh),
      // The game may be won in another surface.
      session.won.listen(refresh),
    ];
  }

  /** Reads afresh each time, since other windows add records too. */
  async present(): Promise<void> {
    const { store } = this.parts;
    const presentation = ++this.presentations;
    const [all, count] = await Promise.all([store.summaries(), store.lastDeletedCount()]);
    if (presentation !== this.presentations) return;
    const state = recordsStateOf(all, this.wanted, localDay(new Date()));
    this.wanted = { size: state.size, page: state.page };
    const deleted = { count, isFresh: this.deletions > 0 };
    this.outlet.post(this, { ...state, deleted, place: this.place });
  }

  async receive(message: RecordsRequest): Promise<void> {
    switch (message.type) {
      case 'browseRecords':
        this.wanted = message;
        return this.present();
      case 'recordsPlace':
        this.place = message.place;
        return;
      case 'playDaily':
        return void (await commands.executeCommand('fifteen.daily', { date: message.day }));
      case 'reviewRecord':
        return this.review(message.gameId);
      case 'deleteRecord':
        return this.delete([message.gameId]);
      case 'deleteAllRecords':
        return this.deleteAll();
      case 'undoDeletion':
        this.deletions = Math.max(this.deletions - 1, 0);
        return showingProgress('Restoring records', this.parts.store.undoDeletion());
    }
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async review(gameId: string): Promise<void> {
    const review = await reviewOfRecord(this.parts, gameId);
    if (review) this.outlet.open(review);
    else await this.present();
  }

  private async deleteAll(): Promise<void> {
    const ids = (await this.parts.store.summaries()).map((game) => game.id);
    const confirmed = await window.showWarningMessage(
      `Delete the records of ${counted(ids.length, 'game')}?`,
      { modal: true, detail: 'This covers every size. For 30 days, Records can undo it.' },
      'Delete All',
    );
    if (confirmed) await this.delete(ids);
  }

  private delete(gameIds: string[]): Promise<void> {
    this.deletions++;
    return showingProgress('Deleting records', this.parts.store.deleteRecords(new Set(gameIds)));
  }
}

/** In the status bar, where VS Code shows it only if it lasts. */
async function showingProgress(title: string, work: Promise<unknown>): Promise<void> {
  await window.withProgress({ location: ProgressLocation.Window, title }, () => work);
}
