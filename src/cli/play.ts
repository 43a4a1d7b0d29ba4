import { createInterface } from 'node:readline';
import { type Board, CLASSIC_SIZE, isSameSize } from '../engine/board';
import { deal } from '../engine/deal';
import { IllegalArgumentError } from '../engine/errors';
import { DEFAULT_GOAL, type Goal, isGameSolved } from '../engine/goal';
import { moveTile } from '../engine/moves';
import { isSolvable } from '../engine/solvability';
import { counted } from '../engine/words';
import { randomFor } from '../game/entropy';
import { whyUnsolvable } from '../notation/explain';
import { formatGrid } from '../notation/position';
import { formatSize } from '../notation/size';
import { parseTile } from '../notation/tile';
import { type Call, UsageError } from './arguments';
import { readStart } from './input';
import { EXIT, print } from './output';

/** The classic game: show the board, ask for a tile, move it. */
export async function play(call: Call): Promise<number> {
  const { board: start, goal } = chooseStart(call);
  if (!isSolvable(start, goal)) await print(whyUnsolvable(start, goal));
  await print(formatGrid(start));
  if (isGameSolved(start, goal)) {
    await print('Congratulations! This position is already solved.');
    return EXIT.answered;
  }

  let board = start;
  let moves = 0;
  for await (const answer of answersTo('Tile to move: ')) {
    try {
      board = moveTile(board, parseTile(board, answer));
    } catch (error) {
      if (!(error instanceof IllegalArgumentError)) throw error;
      await print(error.message);
      continue;
    }
    moves++;
    const isWon = isGameSolved(board, goal);
    if (isWon) await print(`Congratulations! You solved it in ${counted(moves, 'move')}.`);
    await print(formatGrid(board));
    if (isWon) break;
  }
  return EXIT.answered;
}

function chooseStart({ size, seed, position, goal }: Call): { board: Board; goal: Goal } {
  if (position === undefined) {
    goal ??= DEFAULT_GOAL;
    return { board: deal(size ?? CLASSIC_SIZE, goal, randomFor(seed)), goal };
  }
  if (seed !== undefined) throw new UsageError('Give --seed or --position, not both.');
  const start = readStart(position, goal);
  if (size && !isSameSize(size, start.board)) {
    throw new UsageError(`The position is ${formatSize(start.board)}, not ${formatSize(size)}.`);
  }
  return start;
}

/** Asks again for each answer, until the input ends. */
async function* answersTo(prompt: string): AsyncGenerator<string> {
  const { stdin: input, stdout: output } = process;
  const lines = createInterface({ input, output, prompt, terminal: input.isTTY && output.isTTY });
  try {
    output.write(prompt);
    for await (const line of lines) {
      // A terminal echoes the end of the line, and a pipe does not.
      if (!input.isTTY) await print('');
      yield line;
      output.write(prompt);
    }
    await print('');
  } finally {
    lines.close();
    input.destroy();
  }
}
