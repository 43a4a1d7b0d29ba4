import { counted } from '../engine/words';
import { formatTime } from '../notation/time';
import type { Game } from './game';

/** A win in one line to share. It gives no move away. */
export function describeResult(game: Game, shortest: number | undefined): string {
  const { start, day } = game.setup;
  const against = shortest === undefined ? '' : ` (shortest ${shortest})`;
  return [
    `Fifteen ${day ?? `${start.width}×${start.height}`}`,
    `${counted(game.now.moves, 'move')}${against}`,
    formatTime(game.clock.elapsedMs, 0),
    ...(game.labels.has('assisted') ? ['with help'] : []),
  ].join(' · ');
}
