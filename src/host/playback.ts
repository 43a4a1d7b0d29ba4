import { type Board, isSameBoard } from '../engine/board';
import { moveTile } from '../engine/moves';
import type { HintView, PlaybackView } from '../protocol';
import type { Answer } from '../solver/answers';
import type { Session } from './session';

const MOVES_PER_SECOND = [4, 10, 30, 1];

/** Plays a solution on the board, as real moves. Any other change to the board ends it. */
export class Playback {
  /** `board` is where `rest` starts. */
  private line?: { board: Board; rest: readonly number[]; slack: number };
  private timer?: ReturnType<typeof setInterval>;
  private speed = 0;

  constructor(
    private readonly session: Session,
    private readonly onChange: () => void,
  ) {}

  get view(): { playback: PlaybackView; hint: HintView } | undefined {
    if (!this.line) return undefined;
    const { rest, slack } = this.line;
    const best = {
      tile: rest[0],
      remaining: rest.length,
      lowerBound: Math.max(rest.length - slack, 0),
    };
    return {
      playback: { playing: this.timer !== undefined, movesPerSecond: MOVES_PER_SECOND[this.speed] },
      hint: { search: 'done', best },
    };
  }

  start(board: Board, { tiles, lowerBound }: Answer): void {
    this.line = { board, rest: tiles, slack: tiles.length - lowerBound };
    this.setPlaying(true);
  }

  follow(board: Board): void {
    if (this.line && !isSameBoard(this.line.board, board)) this.stop();
  }

  toggle(): void {
    if (this.timer === undefined) this.session.resume();
    this.setPlaying(this.timer === undefined);
  }

  pause(): void {
    this.setPlaying(false);
  }

  step(): void {
    this.pause();
    this.playNext();
  }

  changeSpeed(): void {
    this.speed = (this.speed + 1) % MOVES_PER_SECOND.length;
    this.setPlaying(this.timer !== undefined);
  }

  stop(): void {
    this.line = undefined;
    this.pause();
  }

  private setPlaying(playing: boolean): void {
    clearInterval(this.timer);
    const intervalMs = 1000 / MOVES_PER_SECOND[this.speed];
    this.timer = playing && this.line ? setInterval(() => this.playNext(), intervalMs) : undefined;
    this.onChange();
  }

  private playNext(): void {
    if (!this.line) return;
    const [tile, ...rest] = this.line.rest;
    this.line = { ...this.line, board: moveTile(this.line.board, tile), rest };
    if (rest.length === 0) this.stop();
    this.session.play({ kind: 'tile', tile, wholeRow: false });
  }
}
