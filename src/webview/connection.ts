import type { Action, PanelMessage } from '../protocol';

declare function acquireVsCodeApi(): {
  postMessage(message: PanelMessage): void;
  setState(saveKey: string): void;
};

/** The page's one line to the extension host. */
export const host = acquireVsCodeApi();

export function request(action: Action): void {
  host.postMessage({ type: 'action', action });
}
