import { type Memento, window } from 'vscode';
import { messageOf, printable } from '../engine/errors';
import { listed } from '../engine/words';
import type { OnUnreadable } from '../storage/folder';

// None of these is awaited: a notification stays pending long after its toast has faded.

export function tell(message: string, offer?: { title: string; run: () => unknown }): void {
  void window
    .showInformationMessage(printable(message), ...(offer ? [offer.title] : []))
    .then((chosen) => chosen && reportingErrors(() => offer?.run()));
}

export function warn(message: string): void {
  void window.showWarningMessage(printable(message));
}

export function showError(error: unknown): void {
  void window.showErrorMessage(printable(messageOf(error)));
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
    const files = [...found].map(([name, reason]) => `${name}: ${reason.replace(/\.$/, '')}`);
    warn(
      `Fifteen skipped what it cannot read, and left it untouched: ` +
        `${listed(
          files.map((file) => `“${file}”`),
          'and',
        )}.`,
    );
    void memory.update(MENTIONED, [...memory.get<string[]>(MENTIONED, []), ...found.keys()]);
    found.clear();
  };
  return (name, reason) => {
    if (memory.get<string[]>(MENTIONED, []).includes(name)) return;
    if (found.size === 0) setTimeout(mention, GATHER_MS);
    found.set(name, reason);
  };
}
