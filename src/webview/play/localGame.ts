import type { Input, PlayView } from '../../protocol';
import { host, request } from '../connection';
import { type Predicted, predict } from './prediction';

/** The page's copy of the game: the host's last view, and the input that the host has yet to hear. */
export class LocalGame {
  private unacknowledged: { sequence: number; input: Input }[] = [];
  private sequence = 0;
  /** The last input before the page asked for another game, until the host has answered. */
  private replacedAfter?: number;
  private latest?: { view: PlayView; now: Predicted };

  get view(): PlayView | undefined {
    return this.latest?.view;
  }

  get now(): Predicted | undefined {
    return this.latest?.now;
  }

  receive(view: PlayView): void {
    const isSameGame = view.game.id === this.view?.game.id;
    if (!isSameGame || view.acknowledged > (this.replacedAfter ?? 0)) {
      this.replacedAfter = undefined;
    }
    this.unacknowledged = this.unacknowledged.filter(
      ({ sequence }) => isSameGame && sequence > view.acknowledged,
    );
    this.predictFrom(view);
  }

  /** Takes effect here at once, without waiting for the host. */
  send(input: Input): void {
    if (!this.view) return;
    const sequence = ++this.sequence;
    // A key after N or R is for the game to come. A click is aimed at the board that is drawn.
    if (this.replacedAfter !== undefined && input.kind !== 'tile') {
      return host.postMessage({ type: 'input', sequence, input });
    }
    this.unacknowledged.push({ sequence, input });
    this.predictFrom(this.view);
    host.postMessage({ type: 'input', gameId: this.view.game.id, sequence, input });
  }

  replace(action: 'newGame' | 'restart'): void {
    if (action === 'newGame' || this.now?.begun) this.replacedAfter = this.sequence;
    request(action);
  }

  private predictFrom(view: PlayView): void {
    const inputs = this.unacknowledged.map(({ input }) => input);
    this.latest = { view, now: predict(view.game, inputs) };
  }
}
