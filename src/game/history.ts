import type { Board } from '../engine/board';
import {
  type Direction,
  type Slide,
  applySlide,
  canSlide,
  reversed,
  slideOf,
} from '../engine/moves';

/** What a player can do to a board. */
export type Move =
  | { readonly kind: 'tile'; readonly tile: number; readonly wholeRow: boolean }
  | { readonly kind: 'push'; readonly direction: Direction }
  | { readonly kind: 'undo' }
  | { readonly kind: 'redo' };

/** A board with its undo and redo. The host keeps the real one, and the panel predicts with it. */
export class History {
  /**
   * @param moves The single-tile moves that led to `board`.
   * @param done The steps that can be undone, oldest first.
   * @param undone The steps that can be redone, next last.
   */
  constructor(
    public board: Board,
    public moves = 0,
    readonly done: Slide[] = [],
    readonly undone: Slide[] = [],
  ) {}

  /** Whether the move was possible. If not, nothing has changed. */
  play(move: Move): boolean {
    const slide = this.slideFor(move);
    if (!slide) return false;
    if (move.kind === 'undo') {
      this.board = applySlide(this.board, reversed(slide));
      this.moves -= slide.length;
      this.done.pop();
      this.undone.push(slide);
      return true;
    }
    if (move.kind === 'redo') this.undone.pop();
    else this.undone.length = 0;
    this.board = applySlide(this.board, slide);
    this.moves += slide.length;
    this.done.push(slide);
    return true;
  }

  private slideFor(move: Move): Slide | undefined {
    switch (move.kind) {
      case 'tile': {
        const slide = slideOf(this.board, move.tile);
        return move.wholeRow || slide?.length === 1 ? slide : undefined;
      }
      case 'push': {
        const slide = { direction: move.direction, length: 1 };
        return canSlide(this.board, slide) ? slide : undefined;
      }
      case 'undo':
        return this.done.at(-1);
      case 'redo':
        return this.undone.at(-1);
    }
  }
}
