/** How hard the player's drills are. */
export interface Level {
  /** The par of the next drill. */
  readonly par: number;
  /** How much the par rises if the player meets it. This grows while they keep meeting pars. */
  readonly rise: number;
}

const MOST_RISE = 3;
const FALL = 2;

/**
 * The first par is easy for someone who has done the lessons. Meeting five pars in a row raises it
 * to 20.
 */
export const FIRST_LEVEL: Level = { par: 5, rise: MOST_RISE };

/** The level after a drill whose par was met or missed. It stays between `lowest` and `highest`. */
export function nextLevel(
  { par, rise }: Level,
  outcome: 'met' | 'missed',
  [lowest, highest]: readonly [number, number],
): Level {
  if (outcome === 'missed') return { par: Math.max(par - FALL, lowest), rise: 1 };
  return { par: Math.min(par + rise, highest), rise: Math.min(rise + 1, MOST_RISE) };
}
