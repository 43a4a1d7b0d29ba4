import type { PageMessage } from '../protocol/messages';
import type { PageCommand } from '../protocol/surface';

interface VsCodeApi {
  readonly postMessage: (message: PageMessage) => void;
  readonly setState: (key: string) => void;
}

declare function acquireVsCodeApi(): VsCodeApi;

let api: VsCodeApi | undefined;
/** It is acquired at its first use, so that a unit test can import the page's logic. */
const vsCode = (): VsCodeApi => (api ??= acquireVsCodeApi());

/** The page's one line to the extension host. */
export const host: VsCodeApi = {
  postMessage: (message) => vsCode().postMessage(message),
  setState: (key) => vsCode().setState(key),
};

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
