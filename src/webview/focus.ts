/** Gets the keyboard from VS Code, and tells the host where it goes. */
import { host } from './connection';

/** @param focusPage Puts the focus where a player would want it. */
export function followFocus(focusPage: () => void): void {
  let [opensMenu, isClicked] = [false, false];
  window.addEventListener('contextmenu', () => (opensMenu = true), true);
  window.addEventListener('pointerdown', () => ([opensMenu, isClicked] = [false, true]), true);
  window.addEventListener('keydown', (event) => (opensMenu = opensPalette(event)), true);

  const arrive = (): void => {
    host.postMessage({ type: 'keyboard', at: isClicked ? 'clicked' : 'page' });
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
      opensMenu = isClicked = false;
    }),
  );
  takeFocusFromOuterFrame();
}

function opensPalette({ key, code, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'F1' || ((ctrlKey || metaKey) && code === 'KeyP');
}

/** VS Code gives the focus to a frame around this page, which does not always pass it on. */
function takeFocusFromOuterFrame(): void {
  const outer = window.frameElement?.ownerDocument;
  // A browser ignores a change of focus made during another.
  outer?.defaultView?.addEventListener('focus', () =>
    setTimeout(() => outer.hasFocus() && window.focus()),
  );
}
