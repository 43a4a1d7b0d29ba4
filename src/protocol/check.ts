/** The messages of the page that Check Solution opens. */
import * as v from 'valibot';
import { Count, GoalSchema } from '../game/save';
import { BoardSchema, Counts } from './common';

const CheckStateSchema = v.object({
  type: v.literal('check'),
  /** The answer's legal moves. */
  line: v.object({ start: BoardSchema, goal: GoalSchema, tiles: Counts, times: Counts }),
  /** The move at which the page opens. */
  moves: Count,
  /** Present when the answer goes on, after the last move of `line`, with an illegal move. */
  fault: v.optional(v.object({ tile: v.optional(Count) })),
  /** The name of another notation in which the answer can be read, if there is one. */
  rival: v.optional(v.string()),
  /** Present when the answer ends on a goal other than the game's. */
  reaches: v.optional(v.string()),
});

/** The part of the page that can change while the solver examines the answer. */
const FindingsStateSchema = v.object({
  type: v.literal('findings'),
  /**
   * `longer` means that the answer solves the board, but a shorter solution is known. `open` means
   * that the solver has not decided yet, or cannot decide.
   */
  grade: v.picklist(['right', 'longer', 'wrong', 'open']),
  headline: v.string(),
  verdict: v.string(),
  /** The moves, counted from 1, that are proven to lead away, each with a better tile. */
  strays: v.array(v.object({ move: Count, better: Count })),
  /**
   * The move that the page should jump to. It is missing once the player has stepped by themselves.
   */
  moves: v.optional(Count),
});

export const CHECK_STATES = [CheckStateSchema, FindingsStateSchema] as const;

export const CheckRequestSchema = v.variant('type', [
  v.object({ type: v.literal('seek'), moves: Count }),
  v.object({ type: v.literal('playFrom'), moves: Count }),
  v.object({ type: v.picklist(['switchReading', 'useReachedGoal']) }),
]);

export type CheckState = v.InferOutput<typeof CheckStateSchema>;
export type FindingsState = v.InferOutput<typeof FindingsStateSchema>;
export type CheckRequest = v.InferOutput<typeof CheckRequestSchema>;
