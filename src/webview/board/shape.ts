import type { Size } from '../../engine/board';
import { setProperties } from './style';
import { layoutFor } from './layout';

const watchers = new WeakMap<HTMLElement, ResizeObserver>();

/** Gives the style sheet the board's shape, from which it lays out the whole page. */
export function shapePage(page: HTMLElement, board: Size): void {
  const { width, height } = board;
  setProperties(page, { columns: width, rows: height, digits: width * height > 100 ? 3 : 2 });
  const arrange = (): void => {
    const em = parseFloat(getComputedStyle(document.body).fontSize);
    page.dataset.layout = layoutFor({ width: innerWidth / em, height: innerHeight / em }, board);
  };
  arrange();
  const watcher = new ResizeObserver(arrange);
  watchers.get(page)?.disconnect();
  watchers.set(page, watcher);
  watcher.observe(page);
}
