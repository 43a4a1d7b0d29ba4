import { type Slide, tilesOfSlide } from '../engine/moves';
import type { Game, Setup } from '../game/game';
import type { Move } from '../game/play';
import type { Session } from './session';

/** Starts a game with some legal steps already made. Its clock waits for the player. */
export function openGame(session: Session, setup: Setup, steps: readonly Slide[] = []): void {
  const game = session.start(setup);
  const last = steps.at(-1);
  if (!last) return;
  // All but one in a single save. The last is a move like any other, so Undo then takes back moves.
  session.amend(() => steps.slice(0, -1).forEach((step) => game.play(moveFor(game, step))));
  session.apply(moveFor(game, last));
  session.apply({ kind: 'wait' });
}

function moveFor({ board }: Game, step: Slide): Move {
  return { kind: 'tile', tile: tilesOfSlide(board, step)[step.length - 1], wholeRow: true };
}
