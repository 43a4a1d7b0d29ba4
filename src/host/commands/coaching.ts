import type { Game } from '../../game/game';
import { whyUnsolvable } from '../../library/explain';
import { later } from '../../session/commands';
import { tell } from '../notify';
import { type Commands, type Parts, gameInSight } from './command';

interface Way {
  readonly tiles: readonly number[];
  readonly optimal: boolean;
}

/** Hint and Show Solution. In a lesson they cover only the step, and in a drill only its stage. */
export function coachingCommands(
  parts: Pick<Parts, 'session' | 'surfaces' | 'coach' | 'teacher' | 'trainer'>,
): Commands {
  const { session, coach, teacher, trainer } = parts;
  const restOfStep = (): Way | undefined =>
    teacher.step && { tiles: teacher.step.moves, optimal: false };

  async function markNextMove(game: Game): Promise<Way | undefined> {
    if (!session.isInExercise) return hasWayToGo(game) ? coach.hint(game) : undefined;
    session.resumeIfCovered();
    if (trainer.drill) return trainer.hint();
    teacher.markMove();
    return restOfStep();
  }

  async function playWay(game: Game): Promise<Way | undefined> {
    if (!session.isInExercise) return hasWayToGo(game) ? coach.showSolution(game) : undefined;
    session.resumeIfCovered();
    const { drill } = trainer;
    if (drill) trainer.watch();
    else teacher.playStep();
    return drill ? { tiles: drill.way, optimal: drill.optimal } : restOfStep();
  }

  async function hint(): Promise<
    { tile: number; remaining: number; optimal: boolean } | undefined
  > {
    const way = await markNextMove(gameInSight(parts));
    return way && { tile: way.tiles[0], remaining: way.tiles.length, optimal: way.optimal };
  }

  async function solve(): Promise<Way | undefined> {
    const way = await playWay(gameInSight(parts));
    return way && { tiles: [...way.tiles], optimal: way.optimal };
  }

  return {
    hint: { run: () => later(hint()), hasOwnResult: true },
    solve: { run: () => later(solve()), hasOwnResult: true },
  };
}

/** Whether the game can still be solved. If it cannot, the player is told why. */
export function hasWayToGo(game: Game): boolean {
  if (game.solved) tell('This board is already solved.');
  return !game.solved && isSolvableElseTell(game);
}

export function isSolvableElseTell(game: Game): boolean {
  if (!game.solvable) tell(whyUnsolvable(game.board, game.setup.goal));
  return game.solvable;
}
