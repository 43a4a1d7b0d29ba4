import { type Play, apply, isBegun } from '../../game/play';
import { stackOf } from '../../game/stack';
import { parseSteps } from '../../notation/slides';
import type { PageInput, PlayState } from '../../protocol/play';
import { host, runCommand } from '../connection';

/** A host that is silent for this long has been killed, or the link to it is down. */
const SILENCE_MS = 3000;

/** The page's copy of the game: the host's last state, and the input that the host has yet to hear. */
export class LocalGame {
  state?: PlayState;
  /** The game as it will be once the host has heard all the input. */
  now?: Play;
  /** Nothing answers, so further moves would be played for nothing. */
  isCutOff = false;
  private unacknowledged: { sequence: number; input: PageInput }[] = [];
  private sequence = 0;
  /** The last input before the page asked for another game, until the host has answered. */
  private replacedAfter?: number;
  private silence?: number;

  constructor(private readonly onCutOff: () => void) {}

  receive(state: PlayState): void {
    const { game, acknowledged } = state;
    const isSameGame = game.epoch === this.state?.game.epoch;
    if (!isSameGame || acknowledged > (this.replacedAfter ?? 0)) this.replacedAfter = undefined;
    this.unacknowledged = this.unacknowledged.filter(
      ({ sequence }) => isSameGame && sequence > acknowledged,
    );
    const [done, undone] = [game.done, game.undone].map((steps) => stackOf(parseSteps(steps)));
    const inputs = this.unacknowledged.map(({ input }) => input);
    this.state = state;
    this.now = inputs.reduce<Play>(apply, { ...game, done, undone });
    this.isCutOff = false;
    this.stopWaiting();
    if (inputs.length > 0) this.expectAnswer();
  }

  /** Takes effect here at once, without waiting for the host. */
  send(input: PageInput): void {
    if (!this.state || !this.now || this.isCutOff) return;
    const sequence = ++this.sequence;
    this.expectAnswer();
    // A key after N or R is for the game to come. A click is aimed at the board that is drawn.
    if (this.replacedAfter !== undefined && input.kind !== 'tile') {
      return host.postMessage({ type: 'input', sequence, input });
    }
    this.unacknowledged.push({ sequence, input });
    this.now = apply(this.now, input);
    host.postMessage({ type: 'input', epoch: this.state.game.epoch, sequence, input });
  }

  replace(command: 'newGame' | 'restart'): void {
    if (command === 'newGame' || (this.now && isBegun(this.now))) {
      this.replacedAfter = this.sequence;
      this.expectAnswer();
    }
    runCommand(command);
  }

  /** A board under a sheet is told nothing, and that is no silence. */
  stopWaiting(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private expectAnswer(): void {
    this.silence ??= setTimeout(() => {
      this.isCutOff = true;
      this.onCutOff();
    }, SILENCE_MS);
  }
}
