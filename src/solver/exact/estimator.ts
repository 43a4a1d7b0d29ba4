/** Follows a board through a search, and never overestimates its distance to the goal. */
export interface Estimator {
  /** Zero only at the goal, and even or odd as the true distance is. */
  readonly estimate: number;
  /** Makes the move, unless the estimate after it would be above `limit`. */
  tryMove(tile: number, from: number, to: number, limit: number): boolean;
  /** Takes back the last move that was made, which is named again. */
  undo(tile: number, from: number, to: number): void;
}
