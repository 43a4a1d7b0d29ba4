import { isExact, lineOf } from '../../game/analysis';
import type { Game } from '../../game/game';
import { whyUnsolvable } from '../../notation/explain';
import type { App } from '../app';
import { tell } from '../notify';
import { ReplayScreen } from '../screens/replayScreen';
import { gameInSight, requireGame } from './play';

export async function hint(
  app: App,
): Promise<{ tile: number; remaining: number; optimal: boolean } | undefined> {
  const game = gameInSight(app);
  const answer = hasWayToGo(game) ? await app.play.hint(game) : undefined;
  return (
    answer && { tile: answer.tiles[0], remaining: answer.tiles.length, optimal: answer.optimal }
  );
}

export async function solve(app: App): Promise<{ tiles: number[]; optimal: boolean } | undefined> {
  const game = gameInSight(app);
  const answer = hasWayToGo(game) ? await app.play.showSolution(game) : undefined;
  return answer && { tiles: [...answer.tiles], optimal: answer.optimal };
}

export async function review(
  app: App,
): Promise<{ distances: number[]; exact: boolean } | undefined> {
  const game = requireGame(app);
  if (!isSolvableElseTell(game)) return undefined;
  app.session.markAssisted();
  const screen = new ReplayScreen(app, { title: 'Review', line: lineOf(game) });
  app.show(screen);
  const result = await screen.analyse();
  return result && { distances: [...result.upperBounds], exact: isExact(result) };
}

function hasWayToGo(game: Game): boolean {
  if (game.solved) tell('This board is already solved.');
  return !game.solved && isSolvableElseTell(game);
}

function isSolvableElseTell(game: Game): boolean {
  if (!game.solvable) tell(whyUnsolvable(game.board, game.setup.goal));
  return game.solvable;
}
