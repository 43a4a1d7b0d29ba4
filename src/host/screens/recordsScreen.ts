import { window } from 'vscode';
import { counted } from '../../engine/words';
import { lineOf } from '../../game/analysis';
import { bestsOf, countedTimes, figureOf } from '../../game/statistics';
import { type RecordsRequest, RecordsRequestSchema } from '../../protocol/records';
import type { Session } from '../../session/session';
import type { SolverClient } from '../../session/solverClient';
import type { Store } from '../../storage/store';
import { tell } from '../notify';
import { ReplayScreen } from './replayScreen';
import type { Outlet, Screen } from './screen';

const PAGE_SIZE = 50;

/** Bests, averages and the history, one size at a time. */
export class RecordsScreen implements Screen<RecordsRequest> {
  readonly schema = RecordsRequestSchema;
  private size?: string;
  private page = 0;

  constructor(
    private readonly outlet: Outlet,
    private readonly parts: { store: Store; session: Session; solver: SolverClient },
  ) {}

  /** Reads afresh each time, since other windows add records too. */
  async present(): Promise<void> {
    const all = await this.parts.store.summaries();
    const sizes = [...new Set(all.map((game) => game.size))];
    sizes.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const size = sizes.find((other) => other === this.size) ?? all.at(-1)?.size ?? '';
    const games = all.filter((game) => game.size === size);
    const pages = Math.ceil(games.length / PAGE_SIZE);
    const page = Math.max(Math.min(this.page, pages - 1), 0);
    this.size = size;
    const bests = bestsOf(games);
    const best = (name: string): number | undefined => bests.find((it) => it.name === name)?.value;
    this.outlet.post(this, {
      type: 'records',
      sizes,
      size,
      statistics: {
        bestTime: best('time'),
        fewestMoves: best('moves'),
        currentAo5: figureOf(games, 'time', 5).current?.value,
        bestAo5: best('ao5'),
        currentAo12: figureOf(games, 'time', 12).current?.value,
        bestAo12: best('ao12'),
      },
      times: countedTimes(games),
      games: games.toReversed().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
      page,
      pages,
      total: games.length,
    });
  }

  async receive(message: RecordsRequest): Promise<void> {
    switch (message.type) {
      case 'browseRecords':
        [this.size, this.page] = [message.size, message.page];
        return this.present();
      case 'reviewRecord':
        return this.review(message.gameId);
      case 'deleteRecord':
        return this.delete([message.gameId]);
      case 'deleteAllRecords':
        return this.deleteAll();
    }
  }

  private async review(gameId: string): Promise<void> {
    const game = await this.parts.store.findRecord(gameId);
    if (!game) {
      tell('That game can no longer be read.');
      return this.present();
    }
    const content = { title: 'Review', line: lineOf(game) };
    this.outlet.open((outlet) => new ReplayScreen(outlet, this.parts, content));
  }

  private async deleteAll(): Promise<void> {
    const ids = (await this.parts.store.summaries()).map((game) => game.id);
    const confirmed = await window.showWarningMessage(
      `Delete the records of ${counted(ids.length, 'game')}?`,
      { modal: true, detail: 'This covers every size, and cannot be undone.' },
      'Delete All',
    );
    if (confirmed) await this.delete(ids);
  }

  private async delete(gameIds: string[]): Promise<void> {
    await this.parts.store.deleteRecords(new Set(gameIds));
    await this.present();
  }
}
