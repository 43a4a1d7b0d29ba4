import type { Scene } from './speech/scene';

/** One of the things that the panel can show. */
export interface Page {
  readonly root: HTMLElement;
  /** Puts the keyboard focus where a player would want it. */
  focus(): void;
  /** Returns whether the key was the page's, and so must not reach the workbench. */
  handleKey(event: KeyboardEvent): boolean;
  /** What a screen reader should know of a sheet. The play page tells the voice as it draws. */
  scene?(): Scene;
  /** It goes out of sight, and must stop its timers. */
  leave?(): void;
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
