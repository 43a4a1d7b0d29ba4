import { IllegalArgumentError } from '../../engine/errors';
import type { Game } from '../../game/game';
import type { SessionCommand } from '../../session/commands';
import type { SessionParts } from '../../session/parts';
import type { Session } from '../../session/session';
import type { Pictures } from '../pictures/pictures';
import type { Settings } from '../settings';
import type { Surfaces } from '../surfaces/surfaces';

/** All that commands are made from. Each file picks what it uses. */
export interface Parts extends SessionParts {
  readonly surfaces: Surfaces;
  readonly settings: Settings;
  readonly pictures: Pictures;
}

export type Command = SessionCommand & {
  /** Run by a player, it takes the keyboard before anything is read, since they may type ahead. */
  readonly showsBoardAtOnce?: true;
};

/** By id, without `fifteen.`. */
export type Commands = Readonly<Record<string, Command>>;

export function requireGame({ game }: Session): Game {
  if (game) return game;
  throw new IllegalArgumentError('There is no game yet. Start one with Fifteen: New Game.');
}

/** For a command whose effect the player should see. */
export function gameInSight({ session, surfaces }: Pick<Parts, 'session' | 'surfaces'>): Game {
  const game = requireGame(session);
  surfaces.keepBoardInSight();
  return game;
}
