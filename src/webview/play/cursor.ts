import { BLANK, type Board, type Cell, getTileLocation, isOnBoard } from '../../engine/board';
import { type Direction, OFFSET } from '../../engine/moves';
import { placeAt } from '../board/style';
import { element } from '../dom';

/** The cell that Shift and the arrow keys have reached. A screen reader reads it, and Enter moves it. */
export class Cursor {
  readonly ring = element('div', { class: 'cursor', hidden: '' });
  /** Undefined while the cursor is hidden. */
  cell?: Cell;

  /** A hidden cursor counts as being on the gap. */
  cellOn(board: Board): Cell {
    return this.cell ?? getTileLocation(board, BLANK);
  }

  move(board: Board, direction: Direction): void {
    const from = this.cellOn(board);
    const to = { x: from.x + OFFSET[direction].x, y: from.y + OFFSET[direction].y };
    this.cell = isOnBoard(board, to) ? to : from;
    this.ring.hidden = false;
    placeAt(this.ring, this.cell);
  }

  hide(): void {
    this.cell = undefined;
    this.ring.hidden = true;
  }
}
