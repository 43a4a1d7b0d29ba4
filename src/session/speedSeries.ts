import { Signal } from '../async/signal';
import { IllegalArgumentError } from '../engine/errors';
import { averageText } from '../game/averageText';
import type { Game, TimeSource } from '../game/game';
import { type Summary, givenUpRecord, isOrdinaryGoal, summaryOf } from '../game/records';
import { type Length, figureOf, nameOfLength } from '../game/statistics';
import { formatSize } from '../notation/size';
import type { SpeedState } from '../protocol/speed';
import type { Store } from '../storage/store';
import type { Memory } from './onboarding';
import type { Session } from './session';
import { speedStateOf } from './speedState';

/** Until the first New Session of a size, there is nothing to remember. */
export const FIRST_RUN = 'first';

export interface SpeedSeriesOptions {
  readonly store: Store;
  readonly time: TimeSource;
  /** Outlives the window, as VS Code's `Memento` does. */
  readonly memory: Memory;
  readonly isSpeedMode: () => boolean;
  readonly onFailure: (error: unknown) => void;
}

/** The session of speed solves of the size in play: the records that bear the id of its run. */
export class SpeedSeries {
  readonly changes = new Signal();
  /** There is one while the mode is on, and there is a game. */
  state?: SpeedState;
  private inSight = false;
  /** Of every size. A solve is added at once, so that showing it does not wait for the disk. */
  private records?: Summary[];
  /** The solves that have ended since the read that is under way began. */
  private endedSinceRead: Summary[] = [];

  constructor(
    private readonly session: Session,
    private readonly options: SpeedSeriesOptions,
  ) {
    session.left.listen((game) => game.run && game.begun && this.giveUp(game));
    session.entered.listen((game) => {
      game.run = this.runFor(game);
      if (game.solved || formatSize(game.board) !== this.state?.size) this.draw();
    });
    session.won.listen((game) => this.add(summaryOf(game)));
    session.mayRunChanges.listen(() => {
      const wasInSight = this.inSight;
      this.inSight = session.mayRun.worker;
      // Another window may have added solves, or begun a new session.
      if (this.inSight && !wasInSight) this.read();
    });
    options.store.recordEdits.listen(() => this.read());
  }

  /** The setting may have changed. */
  followMode(): void {
    this.draw();
    this.enrolInTurn();
    if (this.inSight) this.read();
  }

  /** A solve that is under way stays in the session in which it began. */
  newSession(): void {
    this.switchTo(crypto.randomUUID());
  }

  /** Goes back to the session of the latest solve. */
  undoNewSession(): void {
    if (!this.state?.canGoBack) return;
    this.switchTo(this.recordsOf(this.state.size).findLast(({ run }) => run)?.run);
  }

  /** The text of Copy Average. */
  async averageText(length: Length, which: 'current' | 'best'): Promise<string> {
    const size = this.state?.size ?? '';
    const solves = this.recordsOf(size).filter(({ run }) => run === this.runOf(size));
    const lastId = figureOf(solves, 'time', length)[which]?.gameId;
    const ids = solves.map(({ id }) => id);
    const upToLast = ids.slice(0, lastId ? ids.indexOf(lastId) + 1 : 0);
    const games = await this.options.store.findRecords(upToLast.slice(-length));
    if (games.length === length) return averageText(games, length);
    throw new IllegalArgumentError(`This session has no ${which} ${nameOfLength(length)}.`);
  }

  private switchTo(run: string | undefined): void {
    if (!this.state) return;
    this.options.memory.update(keyOf(this.state.size), run);
    this.draw();
    this.enrolInTurn();
  }

  private enrolInTurn(): void {
    const { session } = this;
    if (!session.game) return;
    void session.inTurn(() => {
      const run = session.game && this.runFor(session.game);
      if (run !== session.game?.run) session.amend((game) => (game.run = run));
    });
  }

  /** Only a fresh deal joins a session or leaves one, and only before its first move. */
  private runFor(game: Game): string | undefined {
    if (game.begun || game.solved) return game.run;
    const { origin, goal } = game.setup;
    const isFresh = origin === 'dealt' && isOrdinaryGoal(goal) && (game.run ?? !game.labels.size);
    return isFresh && this.options.isSpeedMode() ? this.runOf(formatSize(game.board)) : undefined;
  }

  private giveUp(game: Game): void {
    const record = givenUpRecord(game, this.options.time);
    this.options.store.save(record);
    game.run = undefined;
    game.labels.add('abandoned');
    game.edits++;
    this.add(summaryOf(record));
  }

  private add(record: Summary): void {
    this.endedSinceRead.push(record);
    this.records &&= withRecords(this.records, [record]);
    this.draw();
  }

  private read(): void {
    if (!this.options.isSpeedMode()) return;
    const ended: Summary[] = (this.endedSinceRead = []);
    this.options.store.summaries().then((records) => {
      if (ended !== this.endedSinceRead) return;
      this.records = withRecords(records, ended);
      this.draw();
    }, this.options.onFailure);
  }

  private draw(): void {
    const { game } = this.session;
    const size = game && this.options.isSpeedMode() ? formatSize(game.board) : undefined;
    if (!size && !this.state) return;
    const won = game?.finishedAt ? summaryOf(game) : undefined;
    this.state = size ? speedStateOf(size, this.runOf(size), this.recordsOf(size), won) : undefined;
    this.changes.fire();
  }

  private recordsOf(size: string): Summary[] {
    return this.records?.filter((record) => record.size === size) ?? [];
  }

  private runOf(size: string): string {
    return this.options.memory.get(keyOf(size)) ?? FIRST_RUN;
  }
}

function keyOf(size: string): string {
  return `speedRun.${size}`;
}

function withRecords(records: readonly Summary[], more: readonly Summary[]): Summary[] {
  return [...records, ...more.filter(({ id }) => !records.some((record) => record.id === id))];
}
