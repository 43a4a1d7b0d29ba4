import type { Board } from '../engine/board';
import { type Goal, isGameSolved } from '../engine/goal';
import { isSolvable } from '../engine/solvability';
import { Clock, type MonotonicTime } from './clock';
import { History, type Move } from './history';

export const ORIGINS = ['dealt', 'seeded', 'loaded', 'practice'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What happened in a game that bears on its records. `paused` is any stop of the clock. */
export const LABELS = ['assisted', 'restarted', 'paused', 'undone'] as const;
export type Label = (typeof LABELS)[number];

export interface Setup {
  readonly start: Board;
  readonly goal: Goal;
  readonly origin: Origin;
}

export interface TimeSource {
  readonly monotonic: MonotonicTime;
  /** The date and time in ISO 8601. It only names games, and never times them. */
  readonly date: () => string;
}

/** How far a game has come. */
export interface Progress {
  readonly history: History;
  /** The clock at each step that is done. */
  readonly times: number[];
  readonly elapsedMs: number;
  readonly labels: readonly Label[];
  readonly covered: boolean;
  readonly startedAt: string;
  readonly finishedAt?: string;
}

/** One game: its moves, its clock, and the rules that tie them together. */
export class Game {
  readonly solvable: boolean;
  readonly history: History;
  readonly times: number[];
  readonly clock: Clock;
  readonly labels: Set<Label>;
  readonly startedAt: string;
  finishedAt?: string;
  /** Paused on request, which hides the numbers. */
  covered: boolean;

  constructor(
    readonly id: string,
    readonly setup: Setup,
    private readonly time: TimeSource,
    progress?: Progress,
  ) {
    this.solvable = isSolvable(setup.start, setup.goal);
    this.history = progress?.history ?? new History(setup.start);
    this.times = progress?.times ?? [];
    this.clock = new Clock(time.monotonic, progress?.elapsedMs);
    this.labels = new Set(progress?.labels);
    this.startedAt = progress?.startedAt ?? time.date();
    this.finishedAt = progress?.finishedAt;
    this.covered = progress?.covered ?? false;
    if (this.paused) this.labels.add('paused');
  }

  get board(): Board {
    return this.history.board;
  }

  get solved(): boolean {
    return isGameSolved(this.board, this.setup.goal);
  }

  get begun(): boolean {
    return this.history.done.length + this.history.undone.length > 0;
  }

  get paused(): boolean {
    return this.begun && !this.solved && !this.clock.running;
  }

  /** Whether the move was possible. A win is final. */
  play(move: Move): boolean {
    if (this.solved || !this.history.play(move)) return false;
    this.covered = false;
    const atMs = this.clock.start();
    if (move.kind === 'undo') {
      this.times.pop();
      this.labels.add('undone');
    } else {
      this.times.push(atMs);
    }
    if (this.solved) {
      this.clock.stop(atMs);
      this.finishedAt = this.time.date();
    }
    return true;
  }

  /** Stops the clock and leaves the board readable. Returns whether it was running. */
  stopClock(): boolean {
    if (!this.clock.running) return false;
    this.clock.stop();
    this.labels.add('paused');
    return true;
  }

  pause(): void {
    this.stopClock();
    this.covered = this.paused;
  }

  resume(): void {
    if (this.paused) this.clock.start();
    this.covered = false;
  }
}
