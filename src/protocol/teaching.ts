/** The part of the play screen's messages that teaches. */
import * as v from 'valibot';
import { Count } from '../game/save';
import { Counts } from './common';

export const TeachingStateSchema = v.object({
  /** Missing once a lesson is done. */
  step: v.optional(
    v.object({
      text: v.string(),
      how: v.string(),
      spoken: v.string(),
      tiles: Counts,
      cells: Counts,
      locked: Counts,
      stages: v.pipe(v.array(v.string()), v.readonly()),
      stageIndex: Count,
    }),
  ),
  /** The move that "Show me" marks. */
  nextTile: v.optional(Count),
  isShowing: v.boolean(),
  lesson: v.optional(v.object({ index: Count, isDone: v.boolean() })),
});

export const TEACHING_REQUESTS = [
  v.object({ type: v.picklist(['showMe', 'stopTeaching', 'startTaughtGame']) }),
  v.object({ type: v.literal('startLesson'), index: Count }),
] as const;

export type TeachingState = v.InferOutput<typeof TeachingStateSchema>;
