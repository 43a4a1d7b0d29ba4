import { IllegalArgumentError } from '../../engine/errors';
import { parseSetup } from '../../game/arguments';
import type { Game } from '../../game/game';
import type { App } from '../app';

export async function newGame(app: App, argument: unknown = {}): Promise<void> {
  const setup = parseSetup(argument, app.settings.size());
  await app.loadOwnGame();
  app.startGame(setup);
}

export function resumeGame(app: App): Promise<void> {
  return app.resumeGame();
}

export function undo(app: App): void {
  gameInSight(app);
  app.session.undo();
}

export function redo(app: App): void {
  gameInSight(app);
  app.session.play({ kind: 'redo' });
}

export function restart(app: App): void {
  gameInSight(app);
  app.session.restart();
}

export function togglePause(app: App): void {
  const game = gameInSight(app);
  if (game.paused) app.session.resume();
  else app.session.pause();
}

export function requireGame(app: App): Game {
  const { game } = app.session;
  if (game) return game;
  throw new IllegalArgumentError('There is no game yet. Start one with Fifteen: New Game.');
}

/** Brings the board into view if it is not, so that the player sees what a command does. */
export function gameInSight(app: App): Game {
  const game = requireGame(app);
  if (app.panel.visible) app.switchTo(app.play);
  else app.show(app.play);
  return game;
}
