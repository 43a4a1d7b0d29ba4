import type { Cell, Size } from '../../engine/board';

/** How many cells stay in sight around the one that is followed. */
const SURROUNDINGS = 3;

/** Scrolls a board that is too large for its tray, to keep one cell in sight. */
export class Viewport {
  private scrolls = false;
  private followed?: { size: Size; cell: Cell };

  constructor(
    private readonly tray: HTMLElement,
    private readonly cells: HTMLElement,
  ) {
    const watcher = new ResizeObserver(() => {
      const rims = 2 * cells.offsetLeft;
      const excess = Math.max(
        cells.offsetWidth + rims - tray.clientWidth,
        cells.offsetHeight + rims - tray.clientHeight,
      );
      // These measures are rounded.
      this.scrolls = tray.classList.toggle('scrolls', excess > 2);
      this.scroll();
    });
    watcher.observe(tray);
    watcher.observe(cells);
  }

  follow(size: Size, cell: Cell): void {
    this.followed = { size, cell };
    this.scroll();
  }

  private scroll(): void {
    // A board that fits is never measured during a move.
    if (!this.scrolls || !this.followed) return;
    const { tray, cells } = this;
    const { size, cell } = this.followed;
    const side = cells.offsetWidth / size.width;
    const nearest = (scrolled: number, index: number, visible: number): number => {
      const middle = cells.offsetLeft + (index + 0.5) * side;
      const reach = Math.min((SURROUNDINGS + 0.5) * side, visible / 2);
      return Math.min(Math.max(scrolled, middle + reach - visible), middle - reach);
    };
    tray.scrollTo(
      nearest(tray.scrollLeft, cell.x, tray.clientWidth),
      nearest(tray.scrollTop, cell.y, tray.clientHeight),
    );
  }
}
