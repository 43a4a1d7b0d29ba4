import { BLANK, type Board, type Cell, cellOf, isSameSize, range } from '../../engine/board';
import { type Goal, homeOf } from '../../engine/goal';
import { DIRECTION_NAMES, slideOf } from '../../engine/moves';
import { element, icon } from '../dom';
import { huesOf } from './groups';

/** "12, row 3, column 4". */
export function describeCell(board: Board, index: number): string {
  const { x, y } = cellOf(board, index);
  return `${board.tiles[index] || 'blank'}, row ${y + 1}, column ${x + 1}`;
}

/** "12 left", for a tile in the blank's line. */
export function describeMove(board: Board, tile: number): string {
  const slide = slideOf(board, tile);
  return slide ? `${tile} ${DIRECTION_NAMES[slide.direction]}` : String(tile);
}

export function placeAt(node: HTMLElement, { x, y }: Cell): void {
  node.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
}

/** Draws a board. Each tile is made once, and after that only moved. */
export class BoardView {
  readonly root = element('div', { class: 'board' });
  /** Exactly the cells, without the tray's rim. */
  readonly cells = element('div', { class: 'cells' });
  /** By tile number; the first is the blank. */
  private nodes: HTMLElement[] = [];
  private drawn?: { board: Board; goal: Goal };
  private marked?: HTMLElement;

  /** @param playable Only the board in play has buttons. */
  constructor(private readonly playable: boolean) {
    this.root.append(this.cells);
  }

  draw(board: Board, goal: Goal): void {
    const { drawn } = this;
    const before = drawn?.goal === goal && isSameSize(drawn.board, board) ? drawn.board : undefined;
    if (!before) this.build(board, goal);
    board.tiles.forEach((tile, index) => {
      if (before?.tiles[index] === tile) return;
      const node = this.nodes[tile];
      placeAt(node, cellOf(board, index));
      node.classList.toggle('home', homeOf(board, tile, goal) === index);
      if (this.playable && tile !== BLANK) node.ariaLabel = describeCell(board, index);
    });
    this.drawn = { board, goal };
  }

  /** Points out the tile to move, and its way. */
  mark(tile: number | undefined): void {
    const slide = tile && this.drawn && slideOf(this.drawn.board, tile);
    this.marked?.removeAttribute('data-hint');
    this.marked = slide ? this.nodes[tile] : undefined;
    if (slide) this.marked?.setAttribute('data-hint', DIRECTION_NAMES[slide.direction]);
  }

  private build(board: Board, goal: Goal): void {
    this.nodes = range(board.tiles.length).map((tile) => this.createTile(board, goal, tile));
    this.cells.replaceChildren(...this.nodes);
  }

  private createTile(board: Board, goal: Goal, tile: number): HTMLElement {
    if (tile === BLANK) return element('div', { class: 'blank' }, icon('star-full'));
    const face = element(
      'span',
      { class: 'face' },
      element('span', { class: 'number' }, String(tile)),
    );
    const node = this.playable
      ? element('button', { class: 'tile', tabindex: '-1', 'data-tile': String(tile) }, face)
      : element('div', { class: 'tile' }, face);
    const hues = huesOf(board, goal, tile);
    const home = cellOf(board, homeOf(board, tile, goal));
    node.style.setProperty('--rows-hue', String(hues.rows));
    node.style.setProperty('--fringe-hue', String(hues.fringe));
    node.style.setProperty('--wave', String((home.x + home.y) / (board.width + board.height)));
    return node;
  }
}

/** Gives the style sheet the board's shape, from which it lays out the whole page. */
export function shapePage(page: HTMLElement, { width, height, tiles }: Board): void {
  page.style.setProperty('--columns', String(width));
  page.style.setProperty('--rows', String(height));
  page.style.setProperty('--number-size', tiles.length > 100 ? '0.37' : '0.42');
}
