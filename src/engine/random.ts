/** A source of uniform 32-bit unsigned integers. */
export type Random = () => number;

const WARM_UP_ROUNDS = 16;

/**
 * The SFC32 generator, stirred with each UTF-16 unit of the seed. Players share seeds, so its
 * output must never change.
 */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [15, 14, 13, 1];
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  const stir = (): void => {
    for (let round = 0; round < WARM_UP_ROUNDS; round++) next();
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    stir();
  }
  stir();
  return next;
}

/** Unseeded deals need real entropy: a 32-bit seed reaches only 0.04% of the 4×4 positions. */
export function randomFor(seed: string | undefined): Random {
  if (seed !== undefined) return seededRandom(seed);
  return () => crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Uniform in 0 … limit − 1. The highest draws are rejected, as they would favour low results. */
export function randomBelow(random: Random, limit: number): number {
  const fairRange = 2 ** 32 - (2 ** 32 % limit);
  for (;;) {
    const draw = random();
    if (draw < fairRange) return draw % limit;
  }
}
