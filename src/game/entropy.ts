import { type Random, seededRandom } from '../engine/random';

/** Unseeded deals need real entropy: a 32-bit seed reaches only 0.04% of the 4×4 positions. */
export function randomFor(seed: string | undefined): Random {
  if (seed !== undefined) return seededRandom(seed);
  return () => crypto.getRandomValues(new Uint32Array(1))[0];
}
