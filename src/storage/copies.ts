/** Which of the stored copies of a game still count. */
import { familyOf, freeId, supersedes } from '../game/branches';
import type { Game } from '../game/game';
import { byFinish } from '../game/records';
import type { Save } from '../game/save';

/** A state of a game that has been replayed and found sound. */
export interface Copy {
  readonly save: Save;
  readonly game: Game;
  /** Whether this window made it. */
  readonly isOwn?: boolean;
}

/** Rises with each write, even when the system's clock is set back. Format 1 has only the date. */
export function orderOf({ order, savedAt = '' }: Save): number {
  return order ?? (Date.parse(savedAt) || 0);
}

/** The branches of each family: the copies that no other supersedes, each with an id of its own. */
export function branchesOf(copies: readonly Copy[]): Copy[] {
  const ids = new Set<string>();
  return [...groupBy(copies, ({ save }) => familyOf(save.id)).values()]
    .flatMap((family) => unsuperseded(family).sort(byClaimToId))
    .map((copy) => {
      const { finishedAt } = copy.save;
      const stamp = finishedAt ? Date.parse(finishedAt) : orderOf(copy.save);
      const id = freeId(copy.save.id, stamp, ids);
      ids.add(id);
      return { ...copy, save: { ...copy.save, id } };
    });
}

/** Those of `arriving` that add something to the `known` branches, each with the id that it takes. */
export function newcomersAmong(arriving: readonly Save[], known: readonly Save[]): Save[] {
  const families = groupBy(known, ({ id }) => familyOf(id));
  return arriving.flatMap((save) => {
    const family = families.get(familyOf(save.id)) ?? [];
    if (family.some((other) => supersedes(other, save))) return [];
    const taken = new Set(family.map(({ id }) => id));
    const continued = family.find((other) => supersedes(save, other));
    const newcomer = { ...save, id: continued?.id ?? freeId(save.id, orderOf(save), taken) };
    families.set(familyOf(save.id), [newcomer, ...family]);
    return newcomer;
  });
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Of two copies of the same state, the one whose clock has run longer stays. */
function unsuperseded(family: Copy[]): Copy[] {
  family.sort((a, b) => b.save.elapsedMs - a.save.elapsedMs || orderOf(b.save) - orderOf(a.save));
  let kept: Copy[] = [];
  for (const copy of family) {
    if (kept.some(({ save }) => supersedes(save, copy.save))) continue;
    kept = [...kept.filter(({ save }) => !supersedes(copy.save, save)), copy];
  }
  return kept;
}

/** The game that a window is playing keeps its id there. Next come the first win and the latest copy. */
function byClaimToId(a: Copy, b: Copy): number {
  const rankOf = ({ isOwn, save }: Copy): number => (isOwn ? 0 : save.finishedAt ? 1 : 2);
  return rankOf(a) - rankOf(b) || byFinish(a.save, b.save) || orderOf(b.save) - orderOf(a.save);
}
