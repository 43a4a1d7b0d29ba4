import type { Game } from '../../game/game';
import { whyUnsolvable } from '../../library/explain';
import { later } from '../../session/commands';
import { tell } from '../notify';
import { type Commands, type Parts, gameInSight } from './command';

export function coachingCommands(parts: Pick<Parts, 'session' | 'surfaces' | 'coach'>): Commands {
  async function hint(): Promise<
    { tile: number; remaining: number; optimal: boolean } | undefined
  > {
    const game = gameInSight(parts);
    const answer = hasWayToGo(game) ? await parts.coach.hint(game) : undefined;
    return (
      answer && { tile: answer.tiles[0], remaining: answer.tiles.length, optimal: answer.optimal }
    );
  }

  async function solve(): Promise<{ tiles: number[]; optimal: boolean } | undefined> {
    const game = gameInSight(parts);
    const answer = hasWayToGo(game) ? await parts.coach.showSolution(game) : undefined;
    return answer && { tiles: [...answer.tiles], optimal: answer.optimal };
  }

  return {
    hint: { run: () => later(hint()), hasOwnResult: true },
    solve: { run: () => later(solve()), hasOwnResult: true },
  };
}

export function hasWayToGo(game: Game): boolean {
  if (game.solved) tell('This board is already solved.');
  return !game.solved && isSolvableElseTell(game);
}

export function isSolvableElseTell(game: Game): boolean {
  if (!game.solvable) tell(whyUnsolvable(game.board, game.setup.goal));
  return game.solvable;
}
