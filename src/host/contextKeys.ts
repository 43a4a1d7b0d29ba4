import { Disposable } from 'vscode';
import type { Services } from '../presenters/services';
import { setContextKey } from './workbench';

/** Updates the context keys that package.json uses to hide the commands that can do nothing now. */
export function keepContextKeys(services: Services): Disposable {
  const followGame = (): void => {
    const keys = Object.entries(gameKeys(services));
    for (const [key, value] of keys) void setContextKey(key, Boolean(value));
  };
  return Disposable.from(
    services.session.changes.listen(followGame),
    services.speed.changes.listen(followGame),
  );
}

function gameKeys({ session, speed }: Services): Record<string, unknown> {
  const { game, isInExercise, isFinished } = session;
  if (!game) return {};
  const { now, begun, solved, solvable, setup } = game;
  const isLoaded = setup.origin === 'loaded' && !isInExercise;
  return {
    showsBoard: session.mayRun.search,
    isInExercise,
    isLoaded,
    isBegun: begun,
    isSolved: solved,
    canUndo: session.canBringBack || (now.done && !isFinished),
    canRedo: now.undone && !isFinished,
    canPause: begun && !solved && !isInExercise,
    canSolve: solvable && !isFinished,
    canReview: solvable && now.moves > 0 && !isInExercise,
    reviewIsHelp: !solved && !game.labels.has('assisted'),
    hasResult: game.finishedAt && !isInExercise,
    offersCopies: isLoaded || speed.state,
  };
}
