/** The messages of Records. */
import * as v from 'valibot';
import { SummarySchema } from '../game/records';
import { Count, Day, Id } from '../game/save';
import { Counts } from './common';

/** How far the page is scrolled, and the key of the control that has the focus. */
const PlaceSchema = v.object({ scroll: Count, focus: v.optional(v.string()) });

export const RecordsStateSchema = v.object({
  type: v.literal('records'),
  /** Of every size, as are the next two. */
  won: Count,
  lastWin: v.optional(SummarySchema),
  streak: v.object({ current: Count, longest: Count, days: v.array(Day), today: Day }),
  sizes: v.array(v.string()),
  size: v.string(),
  bests: v.array(
    v.object({ name: v.string(), value: v.number(), gameId: Id, current: v.optional(Count) }),
  ),
  /** The times that count, oldest first, in the stretches between DNFs. */
  times: v.array(Counts),
  /** One page of the history, newest first. */
  games: v.array(SummarySchema),
  page: Count,
  pages: Count,
  total: Count,
  /** What Undo would bring back, and whether it was deleted on this visit. */
  deleted: v.object({ count: Count, isFresh: v.boolean() }),
  /** Where a page that is drawn afresh should be. */
  place: PlaceSchema,
});

export const RecordsRequestSchema = v.variant('type', [
  v.object({ type: v.literal('browseRecords'), size: v.string(), page: Count }),
  v.object({ type: v.literal('recordsPlace'), place: PlaceSchema }),
  v.object({ type: v.literal('reviewRecord'), gameId: Id }),
  v.object({ type: v.literal('deleteRecord'), gameId: Id }),
  v.object({ type: v.picklist(['deleteAllRecords', 'undoDeletion']) }),
]);

export type RecordsState = v.InferOutput<typeof RecordsStateSchema>;
export type RecordsRequest = v.InferOutput<typeof RecordsRequestSchema>;
