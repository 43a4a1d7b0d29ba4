import type { Board } from '../../src/engine/board';
import { applySlide, slideOf } from '../../src/engine/moves';
import { currentStep } from '../../src/method/step';
import { ARROW_KEYS, type Player, rowsOf } from '../../test/ui/player';
import { spread, startCold, timeKey } from './timing';

const SOLVES = 20;

/** A speedsolver's round: the winning key, and Space as soon as the averages have changed. */
export async function benchSpeedSession(player: Player, what: string) {
  await startCold(player);
  await player.set('fifteen.speedMode', true);
  await player.start();
  await player.reads(/1,000 solves/, player.window.panel.locator('.averages h2'));
  const [wins, deals]: number[][] = [[], []];
  for (let solve = 0; solve < SOLVES; solve++) {
    const { tiles, lastKey, before } = solutionOf(await player.state());
    await player.window.evaluate(async (vscode, all) => {
      for (const tile of all) await vscode.commands.executeCommand('fifteen.moveTile', tile);
    }, tiles);
    await player.sees(rowsOf(before), tiles.length);
    wins.push(await timeKey(player, lastKey, '.averages h2'));
    deals.push(await timeKey(player, 'Space', '.counters .moves'));
  }
  console.log(
    `With ${what}, a win and its averages: ${spread(wins)}; the next deal: ${spread(deals)}`,
  );
  await player.tidy();
}

/** All but the last move, found outside the editor so that the solve is not marked as helped. */
export function solutionOf(start: Board) {
  const tiles: number[] = [];
  let [before, board] = [start, start];
  for (
    let step = currentStep(board, 'blank-last');
    step;
    step = currentStep(board, 'blank-last', step)
  ) {
    for (const tile of step.moves) {
      tiles.push(tile);
      [before, board] = [board, applySlide(board, slideOf(board, tile)!)];
    }
  }
  return { lastKey: ARROW_KEYS[slideOf(before, tiles.pop()!)!.direction], tiles, before };
}
