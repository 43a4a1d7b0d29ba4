import type { Goal } from '../engine/goal';
import type { Game } from './game';

/** What commands resolve to. Other programs rely on these fields. */
export interface State {
  width: number;
  height: number;
  tiles: number[];
  goal: Goal;
  moves: number;
  solved: boolean;
  solvable: boolean;
  paused: boolean;
  elapsedMs: number;
}

export function stateOf(game: Game): State {
  const { width, height, tiles } = game.board;
  return {
    width,
    height,
    tiles: [...tiles],
    goal: game.setup.goal,
    moves: game.now.moves,
    solved: game.solved,
    solvable: game.solvable,
    paused: game.paused,
    elapsedMs: game.clock.elapsedMs,
  };
}
