import { Disposable, type Memento, commands, window } from 'vscode';
import { boardTabs } from './editorPanel';
import type { Surfaces } from './surfaces';

/** VS Code hands over a live tab or view well within this. */
const TIMEOUT_MS = 1000;
const KEY = 'surfaces';

interface Scene {
  readonly hadKeyboard: boolean;
  readonly showedSide: boolean;
}

/** A page outlives a killed extension host, but nothing can reach it. This puts a live one there. */
export function reviveSurfaces({ editor, side, keyboard }: Surfaces, memory: Memento): Disposable {
  const { hadKeyboard = false, showedSide = false } = memory.get<Scene>(KEY) ?? {};
  const remember = (): void =>
    void memory.update(KEY, { hadKeyboard: keyboard.isInPage(), showedSide: side.visible });

  const deadGroup = (): { isActive: boolean } | undefined =>
    editor.surface ? undefined : boardTabs().find(({ isActive }) => isActive)?.group;
  function reviveEditor(): void {
    const group = deadGroup();
    if (group) editor.show({ preserveFocus: !(group.isActive && hadKeyboard) });
  }

  /** A view is resolved again only after it has been taken away, which its `when` clause can do. */
  async function reviveSide(): Promise<void> {
    if (side.surface) return;
    await commands.executeCommand('setContext', 'fifteen.sideIsDead', true);
    await commands.executeCommand('setContext', 'fifteen.sideIsDead', false);
    await side.focus({ preserveFocus: !hadKeyboard });
  }

  const sideTimer = showedSide ? setTimeout(() => void reviveSide(), TIMEOUT_MS) : undefined;
  let editorTimer: ReturnType<typeof setTimeout> | undefined;
  function lookAtTabs(): void {
    clearTimeout(editorTimer);
    if (deadGroup()) editorTimer = setTimeout(reviveEditor, TIMEOUT_MS);
  }
  lookAtTabs();
  return Disposable.from(
    window.tabGroups.onDidChangeTabs(lookAtTabs),
    keyboard.moves.listen(remember),
    side.visibilityChanges.listen(remember),
    new Disposable(() => [sideTimer, editorTimer].forEach(clearTimeout)),
  );
}
