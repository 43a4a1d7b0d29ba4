import { Disposable, type Memento, window } from 'vscode';
import { boardTabs } from './editorPanel';
import type { Surfaces } from './surfaces';

/** VS Code hands a live tab back well within this. */
const PATIENCE_MS = 1000;
const HAD_KEYBOARD = 'hadKeyboard';

/** A page outlives a killed extension host, but nothing can reach it. This puts a live one there. */
export function reviveSurfaces({ editor, keyboard }: Surfaces, memory: Memento): Disposable {
  const hadKeyboard = memory.get(HAD_KEYBOARD, false);
  const deadTab = (): { isActive: boolean } | undefined =>
    editor.surface ? undefined : boardTabs().find(({ isActive }) => isActive)?.group;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (): void => {
    clearTimeout(timer);
    if (!deadTab()) return;
    timer = setTimeout(() => {
      const group = deadTab();
      if (group) editor.show({ preserveFocus: !(group.isActive && hadKeyboard) });
    }, PATIENCE_MS);
  };
  look();
  return Disposable.from(
    window.tabGroups.onDidChangeTabs(look),
    keyboard.moves.listen(() => void memory.update(HAD_KEYBOARD, keyboard.isInPage())),
    new Disposable(() => clearTimeout(timer)),
  );
}
