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

export async function undo(app: App): Promise<void> {
  await gameInSight(app);
  app.session.undo();
}

export async function redo(app: App): Promise<void> {
  await gameInSight(app);
  app.session.play({ kind: 'redo' });
}

export async function restart(app: App): Promise<void> {
  await gameInSight(app);
  app.session.restart();
}

export async function togglePause(app: App): Promise<void> {
  const game = await gameInSight(app);
  if (game.paused) app.session.resume();
  else app.session.pause();
}

export async function requireGame(app: App): Promise<Game> {
  const game = await app.loadGame();
  if (game) return game;
  throw new IllegalArgumentError('There is no game yet. Start one with Fifteen: New Game.');
}

/** Brings the board into view if it is not, so that the player sees what a command does. */
export async function gameInSight(app: App): Promise<Game> {
  const game = await requireGame(app);
  if (app.panel.visible) app.switchTo(app.play);
  else app.show(app.play);
  return game;
}
