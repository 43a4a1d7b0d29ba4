import { IllegalArgumentError } from '../../engine/errors';
import type { Game } from '../../game/game';
import type { Appraisal } from '../../session/appraisal';
import type { Coach } from '../../session/coach';
import type { Session } from '../../session/session';
import type { SolverClient } from '../../session/solverClient';
import type { Teacher } from '../../session/teacher';
import type { Store } from '../../storage/store';
import type { Pictures } from '../pictures/pictures';
import type { Settings } from '../settings';
import type { Surfaces } from '../surfaces/surfaces';

/** All that commands are made from. Each file picks what it uses. */
export interface Parts {
  readonly session: Session;
  readonly surfaces: Surfaces;
  readonly settings: Settings;
  readonly pictures: Pictures;
  readonly store: Store;
  readonly solver: SolverClient;
  readonly coach: Coach;
  readonly teacher: Teacher;
  readonly appraisal: Appraisal;
}

export interface Command {
  /** Begins in a turn of the session, so `session.game` is the current game. */
  readonly run: (argument?: unknown) => unknown;
  /** It resolves to what `run` returns, and not to the State after it. */
  readonly hasOwnResult?: true;
  /**
   * When it may wait for the player or for long work. Its turn then ends at its first `await`, and
   * it must take another before it changes the game.
   */
  readonly lingers?: 'always' | 'without an argument';
  /** Without this, a command that has no use for an argument ignores it, as the first release did. */
  readonly refusesArgument?: true;
  /** Run by a player, it takes the keyboard before anything is read, since they may type ahead. */
  readonly showsBoardAtOnce?: true;
}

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

export function refuseArgument(argument: unknown, advice = ''): void {
  if (argument === undefined) return;
  throw new IllegalArgumentError(`This command takes no argument. ${advice}`.trim());
}
