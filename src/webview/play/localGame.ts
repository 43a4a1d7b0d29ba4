import type { Input, PlayView } from '../../protocol';
import { host } from '../connection';
import { type Predicted, predict } from './prediction';

/** The page's copy of the game: the host's last view, and the input that the host has yet to hear. */
export class LocalGame {
  private unacknowledged: { sequence: number; input: Input }[] = [];
  private sequence = 0;
  private latest?: { view: PlayView; now: Predicted };

  get view(): PlayView | undefined {
    return this.latest?.view;
  }

  get now(): Predicted | undefined {
    return this.latest?.now;
  }

  receive(view: PlayView): void {
    const isSameGame = view.game.id === this.view?.game.id;
    this.unacknowledged = this.unacknowledged.filter(
      ({ sequence }) => isSameGame && sequence > view.acknowledged,
    );
    this.predictFrom(view);
  }

  /** Takes effect here at once, without waiting for the host. */
  send(input: Input): void {
    if (!this.view) return;
    const sequence = ++this.sequence;
    this.unacknowledged.push({ sequence, input });
    this.predictFrom(this.view);
    host.postMessage({ type: 'input', gameId: this.view.game.id, sequence, input });
  }

  private predictFrom(view: PlayView): void {
    const inputs = this.unacknowledged.map(({ input }) => input);
    this.latest = { view, now: predict(view.game, inputs) };
  }
}
