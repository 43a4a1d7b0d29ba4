/** The messages of a checked answer. */
import * as v from 'valibot';
import { Count, GoalSchema } from '../game/save';
import { BoardSchema, Counts } from './common';

const CheckStateSchema = v.object({
  type: v.literal('check'),
  /** The answer's legal moves. */
  line: v.object({ start: BoardSchema, goal: GoalSchema, tiles: Counts, times: Counts }),
  /** The move at which the page opens. */
  moves: Count,
  /** When the move after the line's last is illegal. */
  fault: v.optional(v.object({ tile: v.optional(Count) })),
  /** The other way to read the answer, if there is one. */
  rival: v.optional(v.string()),
  /** The other goal that the answer ends on, if it does. */
  reaches: v.optional(v.string()),
});

/** What may change as the solver looks at the answer. */
const FindingsStateSchema = v.object({
  type: v.literal('findings'),
  /** `longer` solves, but a shorter solution is known. `open` is not decided yet, or cannot be. */
  grade: v.picklist(['right', 'longer', 'wrong', 'open']),
  headline: v.string(),
  verdict: v.string(),
  /** The moves, counted from 1, that are proven to lead away, each with a better tile. */
  strays: v.array(v.object({ move: Count, better: Count })),
  /** Where the page should go, when the player has not moved it yet. */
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
