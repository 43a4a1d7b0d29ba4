/**
 * Copies of one game can be played on differently, in two windows or on two machines. Each branch
 * is then a game of its own, and all but one get a suffix to their id: `<family>~<suffix>`.
 */

/** The id that all branches of a game share. It also takes a file's name, which starts with an id. */
export function familyOf(idOrName: string): string {
  return idOrName.split(/[.~]/, 1)[0];
}

/** @param stamp Any number that is the same each time this branch is named. */
export function branchId(id: string, stamp: number): string {
  return `${familyOf(id)}~${stamp.toString(36)}`;
}

/** `id` itself if it is free, and otherwise the id of a branch. */
export function freeId(id: string, stamp: number, taken: { has(id: string): boolean }): string {
  return taken.has(id) ? freeId(branchId(id, stamp), stamp + 1, taken) : id;
}
