import { Signal } from '../async/signal';
import { IllegalArgumentError } from '../engine/errors';
import { averageText } from '../records/averageText';
import type { Game } from '../game/game';
import { type Summary, gamesOfSize, isOrdinaryGoal, summaryOf } from '../records/records';
import { type Length, Statistics, nameOfLength } from '../records/statistics';
import { formatSize } from '../notation/size';
import type { SpeedState } from '../protocol/speed';
import type { Store } from '../storage/store';
import type { Memory } from './memory';
import type { Session } from '../session/session';
import { speedStateOf } from './speedState';

/** The id of each size's series until the player first chooses New Session. */
export const FIRST_SERIES = 'first';

/** Another window may add solves, or begin a new series, while this one's table is in sight. */
const LOOK_EVERY_MS = 2000;

export interface SpeedSeriesOptions {
  readonly store: Store;
  /** Holds the id of each size's current series. */
  readonly memory: Memory;
  readonly isSpeedMode: () => boolean;
}

/**
 * The series of speed solves of the size in play. Players call it a session, and its records name it
 * in their `run`.
 */
export class SpeedSeries {
  readonly changes = new Signal();
  /** `undefined` unless Speedsolving Mode is on and there is a game. */
  state?: SpeedState;
  private series?: string;
  /** Of all records of the size. It is kept, so that a win need not go through thousands again. */
  private personal = new Statistics([]);
  private watching?: ReturnType<typeof setInterval>;

  constructor(
    private readonly session: Session,
    private readonly options: SpeedSeriesOptions,
  ) {
    session.entered.listen((game) => {
      if (game.solved || formatSize(game.board) !== this.state?.size) this.updateState();
    });
    // Nobody plays in two windows at once, so each move here puts the next look off.
    session.moved.listen(() => this.watchOtherWindows());
    session.mayRunChanges.listen(() => this.watchOtherWindows());
    // A win adds a record, so this also follows each win.
    options.store.records.changes.listen(() => this.state && this.updateState());
  }

  /** Call this when the setting for Speedsolving Mode may have changed. */
  followMode(): void {
    this.updateState();
    this.watchOtherWindows();
  }

  /** A solve that is under way stays in the series in which it began. */
  newSession(): void {
    this.remember(crypto.randomUUID());
  }

  /** Goes back to the series of the latest solve. */
  undoNewSession(): void {
    if (this.state?.canGoBack) this.remember(undefined);
  }

  /** Only a fresh deal joins a series, and only in Speedsolving Mode. */
  seriesFor({ setup, labels, board }: Game): string | undefined {
    const isFresh = setup.origin === 'dealt' && !labels.has('restarted');
    const joins = isFresh && isOrdinaryGoal(setup.goal) && this.options.isSpeedMode();
    return joins ? this.seriesOf(formatSize(board)) : undefined;
  }

  /** The text of Copy Average. */
  async averageText(length: Length, which: 'current' | 'best'): Promise<string> {
    const records = this.state ? gamesOfSize(this.records, this.state.size) : [];
    const solves = records.filter(({ run }) => run === this.series);
    const lastId = new Statistics(solves).figure('time', length)[which]?.gameId;
    const upToLast = solves.slice(0, solves.findIndex(({ id }) => id === lastId) + 1);
    const games = await this.options.store.records.find(
      upToLast.slice(-length).map(({ id }) => id),
      (game) => game,
    );
    if (games.length === length) return averageText(games, length);
    throw new IllegalArgumentError(`This session has no ${which} ${nameOfLength(length)}.`);
  }

  private remember(series: string | undefined): void {
    if (!this.state) return;
    this.options.memory.update(keyOf(this.state.size), series);
    this.updateState();
  }

  private watchOtherWindows(): void {
    const isWanted = this.state && this.session.mayRun.search;
    if (isWanted && !this.watching) this.look();
    clearInterval(this.watching);
    this.watching = isWanted ? setInterval(() => this.look(), LOOK_EVERY_MS) : undefined;
  }

  private look(): void {
    // A solve must not be held up.
    if (this.session.game?.now.running) return;
    // Storage that cannot be read is reported when a game is looked for.
    this.options.store.records.refresh().catch(() => undefined);
    if (this.state && this.series !== this.seriesOf(this.state.size)) this.updateState();
  }

  private updateState(): void {
    const { game } = this.session;
    if (game && this.options.isSpeedMode()) {
      const size = formatSize(game.board);
      const records = gamesOfSize(this.records, size);
      this.series = this.seriesOf(size);
      const won = game.finishedAt ? summaryOf(game) : undefined;
      this.personal = this.personal.updatedTo(records);
      this.state = speedStateOf(size, records, this.personal.bests(), this.series, won);
    } else {
      this.state = undefined;
    }
    this.changes.fire();
  }

  private get records(): readonly Summary[] {
    return this.options.store.records.list ?? [];
  }

  /**
   * The series that New Session began. If none is known, as after an import, the latest solve's.
   */
  private seriesOf(size: string): string {
    const latest = (): Summary | undefined =>
      this.records.findLast((record) => record.run && record.size === size);
    return this.options.memory.get(keyOf(size)) ?? latest()?.run ?? FIRST_SERIES;
  }
}

function keyOf(size: string): string {
  return `speedRun.${size}`;
}
