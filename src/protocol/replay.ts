/** The messages of a review. */
import * as v from 'valibot';
import { Count, GoalSchema } from '../game/save';
import { BoardSchema, Counts, SearchSchema } from './common';

const ReplayStateSchema = v.object({
  type: v.literal('replay'),
  line: v.object({
    start: BoardSchema,
    goal: GoalSchema,
    tiles: Counts,
    times: Counts,
    usedUndo: v.optional(v.boolean()),
  }),
  /** The move at which the page opens. */
  moves: Count,
});

const StageSchema = v.object({
  name: v.string(),
  from: Count,
  to: Count,
  isDone: v.boolean(),
  board: BoardSchema,
  goal: GoalSchema,
  tiles: Counts,
  locked: Counts,
  shortest: v.optional(
    v.object({ way: Counts, optimal: v.boolean(), movesLeft: Counts, betterTiles: Counts }),
  ),
});

const AnalysisStateSchema = v.object({
  type: v.literal('analysis'),
  search: SearchSchema,
  stages: v.optional(v.pipe(v.array(StageSchema), v.readonly())),
  upperBounds: Counts,
  lowerBounds: Counts,
  reviewed: Count,
  canLookHarder: v.boolean(),
});

export const REPLAY_STATES = [ReplayStateSchema, AnalysisStateSchema] as const;

export const ReplayRequestSchema = v.variant('type', [
  /** With `watched`, the page shows the shortest way of the stage with that index. */
  v.object({ type: v.literal('seek'), moves: Count, watched: v.optional(Count) }),
  v.object({ type: v.literal('playFrom'), moves: Count }),
  v.object({ type: v.literal('drill'), stage: Count }),
  v.object({ type: v.literal('cancelReview') }),
  v.object({ type: v.literal('lookHarder') }),
]);

export type ReplayState = v.InferOutput<typeof ReplayStateSchema>;
export type AnalysisState = v.InferOutput<typeof AnalysisStateSchema>;
export type ReplayRequest = v.InferOutput<typeof ReplayRequestSchema>;
