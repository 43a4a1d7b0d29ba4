/** What the play page is told about the player and their earlier games. */
import * as v from 'valibot';
import { Count, Day, Id } from '../game/save';
import { DueSchema } from './common';

export const PlayerStateSchema = v.object({
  hasNeverWon: v.boolean(),
  /** They have won a few games, and need not be told how tiles move. */
  isSeasoned: v.boolean(),
  hasDoneLessons: v.boolean(),
  mayOfferTraining: v.boolean(),
  /** The game on the board has just taken the place of one that they were playing. */
  hasJustReplaced: v.boolean(),
  today: Day,
  streak: Count,
  /** The daily puzzle to suggest next. None is suggested to someone who has never won a game. */
  due: v.optional(DueSchema),
});

const StandingSchema = v.object({ value: Count, best: Count, usual: v.optional(Count) });

/** A `WinComparison` (see game/progress.ts), with the id of the win that it describes. */
export const WinStateSchema = v.object({
  gameId: Id,
  first: v.optional(v.picklist(['win', 'of its size', 'unaided'])),
  time: v.optional(StandingSchema),
  moves: v.optional(StandingSchema),
  isLaterTry: v.boolean(),
});

export type PlayerState = v.InferOutput<typeof PlayerStateSchema>;
export type WinState = v.InferOutput<typeof WinStateSchema>;
