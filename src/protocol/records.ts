/** The messages of Records. */
import * as v from 'valibot';
import { SummarySchema } from '../game/records';
import { Count, Id } from '../game/save';
import { Counts } from './common';

export const RecordsViewSchema = v.object({
  type: v.literal('records'),
  sizes: v.array(v.string()),
  size: v.string(),
  statistics: v.object({
    bestTime: v.optional(Count),
    fewestMoves: v.optional(Count),
    currentAo5: v.optional(Count),
    bestAo5: v.optional(Count),
    currentAo12: v.optional(Count),
    bestAo12: v.optional(Count),
  }),
  /** The times that count, oldest first. */
  times: Counts,
  /** One page of the history, newest first. */
  games: v.array(SummarySchema),
  page: Count,
  pages: Count,
  total: Count,
});

export const RecordsRequestSchema = v.variant('type', [
  v.object({ type: v.literal('browseRecords'), size: v.string(), page: Count }),
  v.object({ type: v.literal('reviewRecord'), gameId: Id }),
  v.object({ type: v.literal('deleteRecord'), gameId: Id }),
  v.object({ type: v.literal('deleteAllRecords') }),
]);

export type RecordsView = v.InferOutput<typeof RecordsViewSchema>;
export type RecordsRequest = v.InferOutput<typeof RecordsRequestSchema>;
