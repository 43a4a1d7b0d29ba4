import { type Board, isOnBoard, tileAt } from '../../engine/board';
import { isMac } from './keys';

interface PointerTarget {
  press(tile: number): void;
  /** The pointer has reached another cell. */
  hover(tile: number): void;
}

/** Reads presses by cell and not by element, since a tile may still be on its way there. */
export function followPointer(
  cells: HTMLElement,
  boardNow: () => Board | undefined,
  target: PointerTarget,
): void {
  let lastCell = '';
  let pressed = false;

  function locate({ clientX, clientY }: PointerEvent): { tile?: number; isNewCell: boolean } {
    const board = boardNow();
    if (!board) return { isNewCell: false };
    const { left, top, width, height } = cells.getBoundingClientRect();
    const x = Math.floor(((clientX - left) / width) * board.width);
    const y = Math.floor(((clientY - top) / height) * board.height);
    const isNewCell = lastCell !== `${x},${y}`;
    lastCell = `${x},${y}`;
    return { tile: isOnBoard(board, { x, y }) ? tileAt(board, { x, y }) : undefined, isNewCell };
  }

  cells.addEventListener('pointerdown', (event) => {
    const { tile } = locate(event);
    // On a Mac, Ctrl+click opens the menu.
    const isPrimary = event.button === 0 && !(event.ctrlKey && isMac());
    if (!isPrimary || tile === undefined) return;
    pressed = true;
    target.press(tile);
  });
  cells.addEventListener('pointermove', (event) => {
    // A quick hand crosses several cells within one frame.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) {
      const { tile, isNewCell } = locate(sample);
      if (isNewCell && tile !== undefined) target.hover(tile);
    }
  });
  cells.addEventListener('pointerleave', () => (lastCell = ''));
  // Assistive technology can click a button without pressing it.
  window.addEventListener('click', (event) => {
    const button = event.target instanceof Element && event.target.closest('[data-tile]');
    if (button && !pressed && event.detail === 0) {
      target.press(Number(button.getAttribute('data-tile')));
    }
    pressed = false;
  });
}
