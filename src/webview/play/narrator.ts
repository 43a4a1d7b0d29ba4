import {
  BLANK,
  type Board,
  type Cell,
  getTileLocation,
  isOnBoard,
  isSameBoard,
  tileAt,
} from '../../engine/board';
import {
  DIRECTION_NAMES,
  type Direction,
  OFFSET,
  applySlide,
  slideOf,
  tilesOfSlide,
} from '../../engine/moves';
import { formatSize } from '../../notation/size';
import { describeCell } from '../board/boardView';
import { placeAt } from '../board/style';
import { element } from '../dom';

/** The board for a screen reader: a cursor that reads cells, and a voice that tells of moves. */
export class Narrator {
  readonly voice = element('div', { class: 'unseen', 'aria-live': 'polite' });
  /** For what must not be cut off by the next move. */
  readonly news = element('div', { class: 'unseen', role: 'log' });
  readonly ring = element('div', { class: 'cursor', hidden: '' });
  cursor?: Cell;
  private step?: { text: string; how: string };
  private spokenOf?: Board;

  /** Moves the cursor, which starts on the blank, and reads its cell. */
  read(board: Board, direction: Direction): void {
    const from = this.cursor ?? getTileLocation(board, BLANK);
    const to = { x: from.x + OFFSET[direction].x, y: from.y + OFFSET[direction].y };
    const cell = isOnBoard(board, to) ? to : from;
    this.setCursor(cell);
    this.say(describeCell(board, cell.y * board.width + cell.x));
  }

  tileUnderCursor(board: Board): number | undefined {
    return this.cursor && tileAt(board, this.cursor);
  }

  setCursor(cell: Cell | undefined): void {
    this.cursor = cell;
    this.ring.hidden = !cell;
    if (cell) placeAt(this.ring, cell);
  }

  sayNewBoard(board: Board): void {
    this.spokenOf = board;
    this.step = undefined;
    this.setCursor(undefined);
    this.say(`${formatSize(board)} board. ${describeBlank(board)}.`);
  }

  sayChange(after: Board): void {
    const before = this.spokenOf;
    this.spokenOf = after;
    if (!before || isSameBoard(before, after)) return;
    const slide = slideOf(before, before.tiles[after.tiles.indexOf(BLANK)]);
    const moved =
      slide && isSameBoard(applySlide(before, slide), after)
        ? `${tilesOfSlide(before, slide).join(', ')} ${DIRECTION_NAMES[slide.direction]}`
        : 'several tiles';
    this.say(`Moved ${moved}. ${describeBlank(after)}.`);
  }

  /** Says each new step once, and after that only what changes. */
  sayStep(step: { opening?: string; text: string; how: string; spoken: string } | undefined): void {
    if (step?.opening && !this.step) this.announce(`${step.opening} ${step.spoken}`);
    else if (step && step.text !== this.step?.text) this.announce(step.spoken);
    else if (step && step.how !== this.step?.how) this.announce(step.how);
    this.step = step;
  }

  announce(text: string): void {
    this.news.replaceChildren(element('p', {}, text));
  }

  /** A new node each time, so that the same words are said again. */
  say(text: string): void {
    this.voice.replaceChildren(element('p', {}, text));
  }
}

function describeBlank(board: Board): string {
  const { x, y } = getTileLocation(board, BLANK);
  return `Blank at row ${y + 1}, column ${x + 1}`;
}
