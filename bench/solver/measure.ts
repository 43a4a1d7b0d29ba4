// One line of the solver's benchmark: measure.js TABLES (file FILE | deal WxH COUNT | review).

import fs from 'node:fs';
import path from 'node:path';
import type { Board } from '../../src/engine/board';
import { messageOf } from '../../src/engine/errors';
import { isGameSolved } from '../../src/engine/goal';
import { movableTiles, moveTile, moveTiles } from '../../src/engine/moves';
import { randomBelow, seededRandom } from '../../src/engine/random';
import type { Answer } from '../../src/solver/answers';
import { Solver } from '../../src/solver/solver';
import { GOAL, type Problem, dealProblems, readProblems } from './boards';

const EARLY_MS = 250;
const FILE_LIMIT_MS = 1000;
const GAME_MOVES = 150;
const GAMES = 10;

interface Run {
  readonly answer: Answer;
  readonly earlyLength: number;
  readonly ms: number;
  readonly longestSliceMs: number;
}

const [tables, task, ...args] = process.argv.slice(2);
const solver = new Solver(() => fs.promises.readFile(tables));

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => sum(values) / values.length;
const median = (values: number[]): number =>
  mean(values.toSorted((a, b) => a - b).slice((values.length - 1) >> 1, (values.length >> 1) + 1));
const ms = (value: number): string => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

async function solve(board: Board, limitMs: number): Promise<Run> {
  const start = performance.now();
  let run: Run | undefined;
  for await (const answer of solver.solve(board, GOAL)) {
    const elapsed = performance.now() - start;
    run = {
      answer,
      earlyLength: run && elapsed > EARLY_MS ? run.earlyLength : answer.tiles.length,
      ms: elapsed,
      longestSliceMs: Math.max(run?.longestSliceMs ?? 0, elapsed - (run?.ms ?? 0)),
    };
    if (elapsed > limitMs) break;
  }
  if (run && isGameSolved(moveTiles(board, run.answer.tiles), GOAL)) return run;
  throw new Error(`No solution for ${board.tiles.join(' ')}.`);
}

async function measureSolving(name: string, problems: Problem[], limitMs: number): Promise<void> {
  const runs: Run[] = [];
  for (const { board } of problems) runs.push(await solve(board, limitMs));
  const times = runs.map((run) => run.ms);
  const lengths = runs.map(({ answer }) => answer.tiles.length);
  const figures = [
    `${runs.filter(({ answer }) => answer.optimal).length} of ${runs.length} proven`,
    `mean length ${mean(lengths).toFixed(1)}`,
    `${mean(runs.map((run) => run.earlyLength)).toFixed(1)} after ${ms(EARLY_MS)}`,
    `median ${ms(median(times))}`,
    `worst ${ms(Math.max(...times))}`,
    `total ${ms(sum(times))}`,
    `longest slice ${ms(Math.max(...runs.map((run) => run.longestSliceMs)))}`,
    `${(solver.nodes / 1e6).toFixed(2)} M nodes`,
    `peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  ];
  console.log(`${name}: ${figures.join(', ')}`);

  const shortest = problems.flatMap((problem) => problem.shortest ?? []);
  if (shortest.length < problems.length) return;
  const right = lengths.filter((length, index) => length === shortest[index]);
  const sound = runs.filter(({ answer }, index) => answer.lowerBound <= shortest[index]);
  console.log(
    `  ${right.length} shortest, ${sound.length} true lower bounds, ` +
      `sum ${sum(lengths)} against ${sum(shortest)}, ` +
      `${mean(lengths.map((length, index) => length / shortest[index])).toFixed(3)} × shortest`,
  );
}

/** A hard game to review: aimless moves far from the goal, and then a shortest solution. */
async function playGame(start: Board): Promise<readonly number[]> {
  const random = seededRandom(start.tiles.join());
  const moved: number[] = [];
  for (let board = start; ;) {
    const rest = moved.length < GAME_MOVES / 2 ? [] : (await solve(board, Infinity)).answer.tiles;
    if (moved.length + rest.length >= GAME_MOVES) return [...moved, ...rest];
    const choices = movableTiles(board).filter((tile) => tile !== moved.at(-1));
    moved.push(choices[randomBelow(random, choices.length)]);
    board = moveTile(board, moved[moved.length - 1]);
  }
}

async function measureReviews(): Promise<void> {
  const times: number[] = [];
  let exact = 0;
  for (const { board } of dealProblems('4x4', GAMES)) {
    const game = await playGame(board);
    const start = performance.now();
    let isExact = false;
    for await (const { upperBounds, lowerBounds } of solver.review(board, GOAL, game)) {
      isExact = upperBounds.every((bound, index) => bound === lowerBounds[index]);
    }
    times.push(performance.now() - start);
    if (isExact) exact++;
  }
  console.log(
    `Review of a ${GAME_MOVES}-move 4x4 game: ${exact} of ${GAMES} exact, ` +
      `median ${ms(median(times))}, worst ${ms(Math.max(...times))}`,
  );
}

async function main(): Promise<void> {
  if (task === 'review') return measureReviews();
  if (task === 'deal') return measureSolving(args[0], dealProblems(args[0], +args[1]), Infinity);
  const name = `${path.basename(args[0])}, at most ${ms(FILE_LIMIT_MS)} a board`;
  return measureSolving(name, readProblems(args[0]), FILE_LIMIT_MS);
}

main().catch((error) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
