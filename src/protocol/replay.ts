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

const AnalysisStateSchema = v.object({
  type: v.literal('analysis'),
  search: SearchSchema,
  upperBounds: Counts,
  lowerBounds: Counts,
  bestTiles: Counts,
  reviewed: Count,
  canLookHarder: v.boolean(),
});

export const REPLAY_STATES = [ReplayStateSchema, AnalysisStateSchema] as const;

export const ReplayRequestSchema = v.variant('type', [
  v.object({ type: v.literal('seek'), moves: Count }),
  v.object({ type: v.literal('playFrom'), moves: Count }),
  v.object({ type: v.literal('practise'), moves: Count }),
  v.object({ type: v.literal('cancelReview') }),
  v.object({ type: v.literal('lookHarder') }),
]);

export type ReplayState = v.InferOutput<typeof ReplayStateSchema>;
export type AnalysisState = v.InferOutput<typeof AnalysisStateSchema>;
export type ReplayRequest = v.InferOutput<typeof ReplayRequestSchema>;
