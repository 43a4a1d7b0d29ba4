import { type Memento, window } from 'vscode';
import { messageOf, printable } from '../engine/errors';
import { listed } from '../engine/words';
import type { OnUnreadable } from '../storage/folder';

/** About what fits on a notification's first line. VS Code cuts off the rest, unless it has a button. */
const ONE_LINE = 55;

type Show = (message: string, ...buttons: string[]) => Thenable<string | undefined>;

interface Offer {
  readonly title: string;
  readonly run: () => unknown;
}

export function tell(message: string, offer?: Offer): void {
  notify(window.showInformationMessage, message, offer);
}

export function warn(message: string): void {
  notify(window.showWarningMessage, message);
}

export function showError(error: unknown): void {
  notify(window.showErrorMessage, messageOf(error));
}

/** It is not awaited: a notification stays pending long after its toast has faded. */
function notify(show: Show, message: string, offer?: Offer): void {
  const buttons = offer ? [offer.title] : message.length > ONE_LINE ? ['OK'] : [];
  void show(printable(message), ...buttons).then(
    (chosen) => chosen && offer && reportingErrors(offer.run),
  );
}

export async function reportingErrors<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    showError(error);
    return undefined;
  }
}

const MENTIONED = 'mentionedFiles';
const GATHER_MS = 200;

/** Mentions each unreadable file once, and those that are found together in one message. */
export function mentionUnreadable(memory: Memento): OnUnreadable {
  const found = new Map<string, string>();
  const mention = (): void => {
    const files = [...found]
      .sort()
      .map(([name, reason]) => `“${name}: ${reason.replace(/\.$/, '')}”`);
    warn(`Fifteen skipped what it cannot read, and left it untouched: ${listed(files, 'and')}.`);
    void memory.update(MENTIONED, [...memory.get<string[]>(MENTIONED, []), ...found.keys()]);
    found.clear();
  };
  return (name, reason) => {
    if (memory.get<string[]>(MENTIONED, []).includes(name)) return;
    if (found.size === 0) setTimeout(mention, GATHER_MS);
    found.set(name, reason);
  };
}
