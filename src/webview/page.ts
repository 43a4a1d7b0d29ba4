/** One of the things that the panel can show. */
export interface Page {
  readonly root: HTMLElement;
  /** Puts the keyboard focus where a player would want it. */
  focus(): void;
  /** Returns whether the key was the page's, and so must not reach the workbench. */
  handleKey(event: KeyboardEvent): boolean;
  /** Another page takes its place. */
  leave?(): void;
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
