/** Every message between the extension host and the panel. Each side checks what it receives. */
import * as v from 'valibot';
import { DIRECTIONS } from './engine/moves';
import { SummarySchema } from './game/records';
import { Count, GoalSchema, Id } from './game/save';

const Counts = v.pipe(v.array(Count), v.readonly());
const BoardSchema = v.object({ width: Count, height: Count, tiles: Counts });

export const ARROW_KEYS = ['tile', 'blank'] as const;
export const COLORS = ['theme', 'rows', 'fringe'] as const;

const SettingsSchema = v.object({
  slideRows: v.boolean(),
  moveOnHover: v.boolean(),
  arrowKeys: v.picklist(ARROW_KEYS),
  animation: v.boolean(),
  colors: v.picklist(COLORS),
  showCounters: v.boolean(),
});

const GameViewSchema = v.object({
  id: Id,
  /** The panel keeps this, to find the game again after a reload. */
  saveKey: v.string(),
  board: BoardSchema,
  goal: GoalSchema,
  moves: Count,
  /** Only the nearest steps: enough to predict undo and redo, however long the game. */
  done: v.string(),
  undone: v.string(),
  canBringBack: v.boolean(),
  elapsedMs: Count,
  running: v.boolean(),
  covered: v.boolean(),
  assisted: v.boolean(),
  solvable: v.boolean(),
  facts: v.optional(v.array(v.object({ name: v.string(), value: v.string() }))),
  /** The shortest solution of the starting position, once proven. */
  shortest: v.optional(Count),
  /** What is known of it until then. */
  bounds: v.optional(v.object({ atLeast: Count, atMost: Count })),
  newBests: v.array(v.string()),
});

const HintViewSchema = v.object({
  search: v.picklist(['working', 'done', 'cancelled']),
  best: v.optional(v.object({ tile: Count, remaining: Count, lowerBound: Count })),
});

const PlaybackViewSchema = v.object({ playing: v.boolean(), movesPerSecond: Count });

const PlayViewSchema = v.object({
  type: v.literal('play'),
  /** The number of the last input that this view includes. */
  acknowledged: Count,
  game: GameViewSchema,
  hint: v.optional(HintViewSchema),
  playback: v.optional(PlaybackViewSchema),
  offerRowSlides: v.boolean(),
});

const ReplayViewSchema = v.object({
  type: v.literal('replay'),
  title: v.string(),
  /** What Check Solution found. Without it, this is a review and an analysis follows. */
  verdict: v.optional(v.string()),
  line: v.object({ start: BoardSchema, goal: GoalSchema, tiles: Counts, times: Counts }),
});

const AnalysisViewSchema = v.object({
  type: v.literal('analysis'),
  search: HintViewSchema.entries.search,
  upperBounds: Counts,
  lowerBounds: Counts,
  bestTiles: Counts,
  reviewed: Count,
});

const RecordsViewSchema = v.object({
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

const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('settings'), settings: SettingsSchema }),
  PlayViewSchema,
  ReplayViewSchema,
  AnalysisViewSchema,
  RecordsViewSchema,
]);

const InputSchema = v.variant('kind', [
  v.object({ kind: v.literal('tile'), tile: Count, wholeRow: v.boolean() }),
  v.object({ kind: v.literal('push'), direction: v.picklist(DIRECTIONS) }),
  v.object({ kind: v.literal('undo'), repeat: v.boolean() }),
  v.object({ kind: v.literal('redo') }),
  v.object({ kind: v.literal('pause') }),
  v.object({ kind: v.literal('resume') }),
]);

const ActionSchema = v.picklist([
  'newGame',
  'newGameWithSize',
  'restart',
  'hint',
  'solve',
  'cancelSearch',
  'dismissHint',
  'togglePlayback',
  'stepPlayback',
  'changePlaybackSpeed',
  'stopPlayback',
  'explain',
  'stopExplaining',
  'windowBlurred',
  'rowSlidesOffered',
  'enableRowSlides',
  'review',
  'cancelReview',
  'back',
  'showRecords',
  'exportRecords',
  'deleteAllRecords',
]);

const PanelMessageSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({
    type: v.literal('input'),
    /** Missing when the input is for a game that the page has asked for, and not yet seen. */
    gameId: v.optional(Id),
    sequence: Count,
    input: InputSchema,
  }),
  v.object({ type: v.literal('action'), action: ActionSchema }),
  v.object({ type: v.literal('playFrom'), moves: Count }),
  v.object({ type: v.literal('browseRecords'), size: v.string(), page: Count }),
  v.object({ type: v.literal('reviewRecord'), gameId: Id }),
  v.object({ type: v.literal('deleteRecord'), gameId: Id }),
]);

export type PanelSettings = v.InferOutput<typeof SettingsSchema>;
export type GameView = v.InferOutput<typeof GameViewSchema>;
export type HintView = v.InferOutput<typeof HintViewSchema>;
export type PlaybackView = v.InferOutput<typeof PlaybackViewSchema>;
export type PlayView = v.InferOutput<typeof PlayViewSchema>;
export type ReplayView = v.InferOutput<typeof ReplayViewSchema>;
export type AnalysisView = v.InferOutput<typeof AnalysisViewSchema>;
export type RecordsView = v.InferOutput<typeof RecordsViewSchema>;
export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
/** Something done to the game, which the panel shows before the host has answered. */
export type Input = v.InferOutput<typeof InputSchema>;
/** Anything else that a button or a key asks for. */
export type Action = v.InferOutput<typeof ActionSchema>;
export type PanelMessage = v.InferOutput<typeof PanelMessageSchema>;

export function isHostMessage(data: unknown): data is HostMessage {
  return v.is(HostMessageSchema, data);
}

export function isPanelMessage(data: unknown): data is PanelMessage {
  return v.is(PanelMessageSchema, data);
}
