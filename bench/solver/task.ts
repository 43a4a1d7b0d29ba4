import type { Goal } from '../../src/engine/goal';

/** What one fresh process measures. */
export type Task =
  | { kind: 'file'; file: string; size: string; count: number }
  | { kind: 'deals'; size: string; goal: Goal; count: number }
  | { kind: 'depth'; size: string; goal: Goal; depth: number; count: number }
  | { kind: 'review' };

export interface Limits {
  /** For each board, which then goes on improving. Without it, the solver ends by itself. */
  readonly seconds?: number;
  /** Counts processor time, which a busy machine disturbs less than the clock. */
  readonly isCpuTime: boolean;
}
