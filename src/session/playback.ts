import { Signal } from '../async/signal';
import type { Board } from '../engine/board';
import type { PlaybackState } from '../protocol/play';
import type { Session } from './session';

/** Makes real moves by itself, at a steady pace. Any other change to the board ends it. */
export class Playback {
  readonly changes = new Signal();
  /** Gives the tile to move next, until there is none. */
  private nextTile?: () => number | undefined;
  private expected?: Board;
  private timer?: ReturnType<typeof setInterval>;
  private speed = 0;

  /** @param speeds In moves a second, the usual one first. */
  constructor(
    private readonly session: Session,
    private readonly speeds: readonly number[] = [4, 10, 30, 1],
  ) {
    session.changes.listen(() => {
      if (this.expected && this.expected !== session.game?.board) this.stop();
      if (this.timer !== undefined && !session.mayRun.clock) this.setPlaying(false);
    });
  }

  get state(): PlaybackState | undefined {
    const playing = this.timer !== undefined;
    return this.nextTile && { playing, movesPerSecond: this.speeds[this.speed] };
  }

  start(nextTile: () => number | undefined): void {
    this.nextTile = nextTile;
    this.expected = this.session.game?.board;
    this.setPlaying(true);
  }

  toggle(): void {
    if (this.timer === undefined) this.session.play({ kind: 'resume' });
    this.setPlaying(this.timer === undefined);
  }

  step(): void {
    this.setPlaying(false);
    this.playNext();
  }

  changeSpeed(): void {
    this.speed = (this.speed + 1) % this.speeds.length;
    this.setPlaying(this.timer !== undefined);
  }

  stop(): void {
    this.nextTile = this.expected = undefined;
    this.setPlaying(false);
  }

  private setPlaying(wanted: boolean): void {
    clearInterval(this.timer);
    const playing = wanted && this.nextTile && this.session.mayRun.clock;
    const intervalMs = 1000 / this.speeds[this.speed];
    this.timer = playing ? setInterval(() => this.playNext(), intervalMs) : undefined;
    this.changes.fire();
  }

  private playNext(): void {
    const tile = this.nextTile?.();
    this.expected = undefined;
    if (tile !== undefined) this.session.apply({ kind: 'tile', tile, wholeRow: false });
    if (this.nextTile?.() === undefined) return this.stop();
    this.expected = this.session.game?.board;
  }
}
