import type { Board } from '../../engine/board';
import { isGameSolved } from '../../engine/goal';
import { History } from '../../game/history';
import { parseSteps } from '../../notation/slides';
import type { GameView, Input } from '../../protocol';

/** The game as it will be once the host has heard all the input. */
export interface Predicted {
  readonly board: Board;
  readonly moves: number;
  readonly solved: boolean;
  readonly begun: boolean;
  readonly running: boolean;
  readonly covered: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export function predict(game: GameView, inputs: readonly Input[]): Predicted {
  const history = new History(
    game.board,
    game.moves,
    parseSteps(game.done),
    parseSteps(game.undone),
  );
  const isBegun = (): boolean => history.done.length + history.undone.length > 0;
  let { running, covered } = game;
  let solved = isGameSolved(history.board, game.goal);
  for (const input of inputs) {
    if (solved) break;
    if (input.kind === 'pause') [running, covered] = [false, isBegun()];
    else if (input.kind === 'resume') [running, covered] = [isBegun(), false];
    else if (history.play(input)) [running, covered] = [true, false];
    solved = isGameSolved(history.board, game.goal);
  }
  return {
    board: history.board,
    moves: history.moves,
    solved,
    begun: isBegun(),
    running: running && !solved,
    covered,
    canUndo: isBegun() ? !solved && history.done.length > 0 : game.canBringBack,
    canRedo: !solved && history.undone.length > 0,
  };
}
