/** Random-looking bits for a tile in a cell. A different `salt` gives unrelated bits. */
export function hashOf(tile: number, cell: number, salt = 0): number {
  const spread = Math.imul((salt << 18) + (tile << 9) + cell + 1, 0x9e3779b1);
  const mixed = Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}
