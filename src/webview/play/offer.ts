/** Decides which one offer is shown in the line under the board. */

export type Offer =
  /** The notice that a build has ended, with its way back to the code. */
  | 'build'
  /** The game that this one has just replaced. */
  | 'lastGame'
  /** The first course, for someone who has never won. */
  | 'lessons'
  /** Teach Me, for someone who has done that course and still has never won. */
  | 'teaching'
  /** Drills, for someone who has just shown that they can solve it alone. */
  | 'training'
  | 'daily';

export interface OfferFacts {
  readonly hasBuildNotice: boolean;
  /** A hint, a solution, teaching, a lesson, a drill or the pause has the player's attention. */
  readonly isOccupied: boolean;
  readonly phase: 'fresh' | 'begun' | 'won';
  readonly isLoaded: boolean;
  readonly isAssisted: boolean;
  readonly speedMode: boolean;
  readonly hasJustReplaced: boolean;
  readonly hasNeverWon: boolean;
  readonly hasDoneLessons: boolean;
  /** Training is offered at one win only, and not to someone who has found it already. */
  readonly mayOfferTraining: boolean;
  /** Set while a daily puzzle is waiting to be played and is not the game on the board. */
  readonly daily?: { readonly streak: number };
}

export function offerFor(facts: OfferFacts): Offer | undefined {
  const { phase, daily } = facts;
  if (facts.hasBuildNotice) return 'build';
  if (facts.isOccupied) return undefined;
  // A speedsolver leaves games on purpose, and needs no lessons.
  if (facts.speedMode) return phase !== 'begun' && daily?.streak ? 'daily' : undefined;
  if (facts.hasJustReplaced && phase !== 'won') return 'lastGame';
  // Until it is won, a loaded board has its explanation instead.
  if (facts.isLoaded) return phase === 'won' && daily ? 'daily' : undefined;
  if (facts.hasNeverWon && phase !== 'won') return facts.hasDoneLessons ? 'teaching' : 'lessons';
  if (phase === 'won' && !facts.isAssisted && facts.mayOfferTraining) return 'training';
  return phase !== 'begun' && daily ? 'daily' : undefined;
}
