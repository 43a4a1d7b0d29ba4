/** Gets the keyboard from VS Code, and tells the host where it goes. */
import { host } from './connection';

/** @param focusPage Puts the focus where a player would want it. */
export function followFocus(focusPage: () => void): void {
  let opensMenu = false;
  window.addEventListener('contextmenu', () => (opensMenu = true), true);
  window.addEventListener('pointerdown', () => (opensMenu = false), true);
  window.addEventListener('keydown', (event) => (opensMenu = opensPalette(event)), true);

  const arrive = (): void => {
    host.postMessage({ type: 'keyboard', at: 'page' });
    focusPage();
  };
  window.addEventListener('focus', arrive);
  if (document.hasFocus()) arrive();
  window.addEventListener('blur', () =>
    setTimeout(() => {
      if (document.hasFocus()) return;
      // The page keeps an active element only if it is the whole window that lost the focus.
      const elsewhere = document.activeElement === document.body ? 'workbench' : 'outside';
      host.postMessage({ type: 'keyboard', at: opensMenu ? 'menu' : elsewhere });
      opensMenu = false;
    }),
  );
  takeFocusFromOuterFrame();
}

function opensPalette({ key, code, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'F1' || ((ctrlKey || metaKey) && code === 'KeyP');
}

/**
 * VS Code gives the focus to a frame around this page, and 50 ms later has that frame call our
 * `window.focus`. Keys in between would be lost, and a box that opens in between would be robbed.
 * So the page takes the focus at once, and only ever from that frame.
 */
function takeFocusFromOuterFrame(): void {
  const outer = window.frameElement?.ownerDocument;
  if (!outer) return;
  const focus = window.focus.bind(window);
  window.focus = () => outer.hasFocus() && focus();
  // A browser ignores a change of focus made during another.
  outer.defaultView?.addEventListener('focus', () => setTimeout(() => window.focus()));
}
