/** The rules of play. The host applies them to the real game, and the page to its prediction. */
import type { Board } from '../engine/board';
import { type Goal, isGameSolved } from '../engine/goal';
import {
  type Direction,
  type Slide,
  applySlide,
  canSlide,
  reversed,
  slideOf,
} from '../engine/moves';
import { Walk } from '../engine/walk';
import type { Stack } from './stack';

export type Move =
  | { readonly kind: 'tile'; readonly tile: number; readonly wholeRow: boolean }
  | { readonly kind: 'push'; readonly direction: Direction }
  | { readonly kind: 'undo' }
  | { readonly kind: 'redo' };

/** `wait` stops the clock and leaves the board readable; `pause` also covers it. */
export type Input = Move | { readonly kind: 'wait' | 'pause' | 'resume' };

/** The state of play at one moment. It never changes: `apply` makes a new one. */
export interface Play {
  readonly board: Board;
  readonly goal: Goal;
  /** The single-tile moves that led to `board`. */
  readonly moves: number;
  readonly done: Stack<Slide>;
  readonly undone: Stack<Slide>;
  /** Whether the clock is running. */
  readonly running: boolean;
  /** Whether the board is hidden by a pause. */
  readonly covered: boolean;
}

export function startPlay(board: Board, goal: Goal): Play {
  const history = { moves: 0, done: undefined, undone: undefined };
  return { board, goal, ...history, running: false, covered: false };
}

/**
 * The state after `steps`, which must be legal. Steps after a win are ignored. It is much quicker
 * than calling `apply` for each step.
 */
export function playAfter(start: Board, goal: Goal, steps: readonly Slide[]): Play {
  const walk = new Walk(start, goal);
  let done: Stack<Slide>;
  let moves = 0;
  for (const step of steps) {
    if (walk.isSolved) break;
    for (let moved = 0; moved < step.length; moved++) walk.push(step.direction);
    done = { top: step, below: done };
    moves += step.length;
  }
  return { ...startPlay(walk.board, goal), moves, done };
}

export function isBegun({ done, undone }: Play): boolean {
  return Boolean(done ?? undone);
}

export function isSolved({ board, goal }: Play): boolean {
  return isGameSolved(board, goal);
}

/** Returns the same object when the input changes nothing. A win is final. */
export function apply(play: Play, input: Input): Play {
  if (isSolved(play)) return play;
  switch (input.kind) {
    case 'tile': {
      const slide = slideOf(play.board, input.tile);
      return slide && (input.wholeRow || slide.length === 1) ? advance(play, slide) : play;
    }
    case 'push': {
      const slide = { direction: input.direction, length: 1 };
      return canSlide(play.board, slide) ? advance(play, slide) : play;
    }
    case 'redo':
      return play.undone ? advance(play, play.undone.top, play.undone.below) : play;
    case 'undo':
      return takeBack(play);
    case 'wait':
      return withClock(play, false, play.covered);
    case 'pause':
      return withClock(play, false, isBegun(play));
    case 'resume':
      return withClock(play, isBegun(play), false);
  }
}

function advance(play: Play, slide: Slide, undone?: Stack<Slide>): Play {
  const board = applySlide(play.board, slide);
  const history = {
    moves: play.moves + slide.length,
    done: { top: slide, below: play.done },
    undone,
  };
  return { ...play, board, ...history, running: !isGameSolved(board, play.goal), covered: false };
}

function takeBack(play: Play): Play {
  if (!play.done) return play;
  const { top, below } = play.done;
  const history = {
    moves: play.moves - top.length,
    done: below,
    undone: { top, below: play.undone },
  };
  const board = applySlide(play.board, reversed(top));
  return { ...play, board, ...history, running: true, covered: false };
}

function withClock(play: Play, running: boolean, covered: boolean): Play {
  return running === play.running && covered === play.covered
    ? play
    : { ...play, running, covered };
}
