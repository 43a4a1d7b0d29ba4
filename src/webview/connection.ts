import type { PageMessage } from '../protocol/messages';
import type { PageCommand } from '../protocol/surface';

declare function acquireVsCodeApi(): {
  postMessage(message: PageMessage): void;
  setState(key: string): void;
};

/** The page's one line to the extension host. */
export const host = acquireVsCodeApi();

/** The messages that are nothing but their type. */
type Plain<Message> = Message extends { type: infer Type }
  ? { type: Type } extends Message
    ? Type
    : never
  : never;

export function request(type: Plain<PageMessage>): void {
  host.postMessage({ type });
}

export function runCommand(name: PageCommand): void {
  host.postMessage({ type: 'command', name });
}
