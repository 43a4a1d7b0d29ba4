// Small sets, held as the bits of a number.

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function maskOf(members: readonly number[]): number {
  return members.reduce((mask, member) => mask | (1 << member), 0);
}

/** How many bits are set in each number below `limit`. */
export function bitCountTable(limit: number): Uint8Array {
  const counts = new Uint8Array(limit);
  for (let bits = 1; bits < limit; bits++) counts[bits] = counts[bits >> 1] + (bits & 1);
  return counts;
}
