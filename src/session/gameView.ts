import type { Game } from '../game/game';
import { itemsOf } from '../game/stack';
import { formatSteps } from '../notation/slides';
import type { GameView } from '../protocol/play';
import type { Session } from './session';

/** How many steps a page may undo or redo ahead of the host. */
const PREDICTED_STEPS = 16;
/** Long enough to notice that the wrong game is on the board. */
const SWITCH_OFFER_MOVES = 10;

export function gameViewOf(game: Game, { epoch, canBringBack, replacedBegun }: Session): GameView {
  const { now, setup, solvable } = game;
  return {
    ...now,
    epoch,
    done: formatSteps(itemsOf(now.done, PREDICTED_STEPS)),
    undone: formatSteps(itemsOf(now.undone, PREDICTED_STEPS)),
    elapsedMs: game.clock.elapsedMs,
    assisted: game.labels.has('assisted'),
    solvable,
    day: setup.day,
    canBringBack,
    offersSwitch: replacedBegun && now.moves <= SWITCH_OFFER_MOVES,
    explains: setup.origin === 'loaded' || !solvable ? setup.start : undefined,
  };
}
