import type { Memento } from 'vscode';

const KEY = 'game';

interface Mark {
  /** `<game>.<seat>`. */
  readonly saveKey: string;
}

/**
 * Which game is this window's. A restored panel has a key too, but VS Code stores that seconds late.
 * So the key counts only when the bookmark is from another seat: another tab on the same folder.
 */
export class Bookmark {
  gameId?: string;
  private seat: string;

  /** @param keepsSeat The window still has the tab that it had when the bookmark was set. */
  constructor(
    private readonly memory: Memento,
    keepsSeat: boolean,
  ) {
    const [gameId, seat] = memory.get<Mark>(KEY)?.saveKey.split('.') ?? [];
    this.gameId = gameId;
    this.seat = (keepsSeat && seat) || crypto.randomUUID().slice(-12);
  }

  get key(): string | undefined {
    return this.gameId && `${this.gameId}.${this.seat}`;
  }

  followPanel(key: unknown): void {
    const [gameId, seat] = typeof key === 'string' ? key.split('.') : [];
    if (seat && seat !== this.seat) [this.gameId, this.seat] = [gameId, seat];
  }

  set(gameId: string | undefined): void {
    this.gameId = gameId;
    void this.memory.update(KEY, this.key && { saveKey: this.key });
  }
}
