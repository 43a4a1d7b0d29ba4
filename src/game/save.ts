import * as v from 'valibot';
import type { Board } from '../engine/board';
import { IllegalArgumentError } from '../engine/errors';
import { type Goal, isGameSolved } from '../engine/goal';
import { type Slide, applySlide } from '../engine/moves';
import { formatPosition, parsePosition } from '../notation/position';
import { formatSteps, parseSteps } from '../notation/slides';
import { Game, LABELS, ORIGINS, type TimeSource } from './game';
import { History } from './history';

export const FORMAT = 1;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Timestamp = v.pipe(v.string(), v.isoTimestamp());
/** Ids become file names. */
export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const GoalSchema = v.custom<Goal>((goal) => goal === 'blank-last' || goal === 'blank-first');

const SaveSchema = v.object({
  format: v.literal(FORMAT),
  id: Id,
  start: v.string(),
  goal: GoalSchema,
  origin: v.picklist(ORIGINS),
  startedAt: Timestamp,
  finishedAt: v.optional(Timestamp),
  steps: v.string(),
  times: v.array(Count),
  redo: v.string(),
  elapsedMs: Count,
  labels: v.array(v.picklist(LABELS)),
  covered: v.boolean(),
  // Only in the files of a game in progress.
  savedAt: v.optional(Timestamp),
  revision: v.optional(Count),
  replaces: v.optional(v.string()),
});

/** A game as it is stored; docs/architecture.md describes each field. */
export type Save = v.InferOutput<typeof SaveSchema>;

export function saveOf(game: Game): Save {
  return {
    format: FORMAT,
    id: game.id,
    start: formatPosition(game.setup.start),
    goal: game.setup.goal,
    origin: game.setup.origin,
    startedAt: game.startedAt,
    finishedAt: game.finishedAt,
    steps: formatSteps(game.history.done),
    times: [...game.times],
    redo: formatSteps(game.history.undone.toReversed()),
    elapsedMs: game.clock.elapsedMs,
    labels: LABELS.filter((label) => game.labels.has(label)),
    covered: game.covered,
  };
}

/** Checks the fields. Only `restoreGame` checks that they add up to a game. */
export function parseSave(json: unknown): Save {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), json)) {
    throw new IllegalArgumentError('It is from a newer version of Fifteen.');
  }
  const result = v.safeParse(SaveSchema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new IllegalArgumentError('It is not a saved game.');
}

/** Replays every step, so that a damaged save never becomes a live game. */
export function restoreGame(save: Save, time: TimeSource): Game {
  const { id, goal, origin } = save;
  const start = parsePosition(save.start);
  const [done, redo] = [parseSteps(save.steps), parseSteps(save.redo)];
  const step = (board: Board, slide: Slide): Board => {
    if (isGameSolved(board, goal)) throw new IllegalArgumentError('It has moves after the win.');
    return applySlide(board, slide);
  };
  const board = done.reduce(step, start);
  redo.reduce(step, board);

  const times = [...save.times];
  const inOrder = times.every((atMs, index) => atMs <= (times[index + 1] ?? save.elapsedMs));
  if (times.length !== done.length || !inOrder) {
    throw new IllegalArgumentError('Its times do not match its moves.');
  }
  const won = done.length > 0 && isGameSolved(board, goal);
  if (won !== (save.finishedAt !== undefined)) {
    throw new IllegalArgumentError('Its result does not match its moves.');
  }
  const moves = done.reduce((sum, slide) => sum + slide.length, 0);
  const history = new History(board, moves, done, redo.reverse());
  return new Game(id, { start, goal, origin }, time, { ...save, history, times });
}
