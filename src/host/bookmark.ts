import type { Memento } from 'vscode';

const KEY = 'game';

interface Mark {
  readonly saveKey: string;
  /** A hidden panel hears nothing, so the key that it keeps may be out of date. */
  readonly panelKnows: boolean;
}

/** Which saved game is this window's, for when a reload leaves no visible panel to ask. */
export class Bookmark {
  constructor(private readonly memory: Memento) {}

  /** @param panelKey What a restored panel remembers. Two windows on one folder differ only in it. */
  saveKey(panelKey?: string): string | undefined {
    const mark = this.memory.get<Mark>(KEY);
    return mark && !mark.panelKnows ? mark.saveKey : (panelKey ?? mark?.saveKey);
  }

  set(mark: Mark | undefined): void {
    if (JSON.stringify(mark) === JSON.stringify(this.memory.get(KEY))) return;
    void this.memory.update(KEY, mark);
  }
}
