/** Which copy of a game is the newest, and which games are kept. Neither trusts the date. */
import type { Save } from '../game/save';

/** Of each kind, so that untouched deals and speed solves cannot push out real games. */
const KEPT_GAMES = 20;
/** The latest games of this many windows come first, since those windows may still be open. */
const SPARED_WINDOWS = 10;
/** Follows the window's id in the name of a copy that came from a backup. */
export const IMPORT_MARK = '-import';

/** One file: `<game>.<window>.<a or b>.json`. */
export interface Copy {
  readonly name: string;
  readonly save: Save;
}

export function kindOf({ steps, redo, run, labels }: Save): 'untouched' | 'speed solve' | 'game' {
  if (steps === '' && redo === '') return 'untouched';
  return run !== undefined || labels.includes('abandoned') ? 'speed solve' : 'game';
}

/** Rises with each write, even when the system's clock is set back. Format 1 has only the date. */
export function orderOf({ order, savedAt = '' }: Save): number {
  return order ?? (Date.parse(savedAt) || 0);
}

/** The game that was played last first, and within a game its newest state first. */
export function latestFirst(copies: readonly Copy[]): Copy[] {
  const orders = new Map<string, number>();
  for (const { save } of copies) {
    orders.set(save.id, Math.max(orders.get(save.id) ?? 0, orderOf(save)));
  }
  const rankOf = ({ save }: Copy): number[] => [
    orders.get(save.id) ?? 0,
    save.edits ?? 0,
    save.elapsedMs,
    save.revision ?? 0,
  ];
  return copies.toSorted((a, b) => {
    const [first, second] = [rankOf(a), rankOf(b)];
    return second.map((value, index) => value - first[index]).find(Boolean) ?? 0;
  });
}

/**
 * A game from a backup takes no place until it is played on, so that an import loses nothing.
 * @param copies Latest first. Those dated after the first push out only each other.
 */
export function gamesToKeep(copies: readonly Copy[], sparedWindows = SPARED_WINDOWS): Set<string> {
  const isImported = (copy: Copy): boolean => windowOf(copy).endsWith(IMPORT_MARK);
  const imported = copies.filter(isImported).map(({ save }) => save.id);
  const played = copies.filter((copy) => !isImported(copy));
  return new Set([...imported, ...latestGames(played, sparedWindows)]);
}

function latestGames(copies: readonly Copy[], sparedWindows: number): string[] {
  const isFromFuture = ({ savedAt = '' }: Save): boolean =>
    savedAt > (copies[0].save.savedAt ?? '');
  const ofWindows = new Map<string, Copy>();
  for (const copy of copies) {
    const windowId = windowOf(copy);
    if (!ofWindows.has(windowId) && ofWindows.size < sparedWindows) ofWindows.set(windowId, copy);
  }
  const kinds = new Map(
    copies.toReversed().map(({ save }) => [save.id, `${kindOf(save)} ${isFromFuture(save)}`]),
  );
  const ids = [...new Set([...ofWindows.values(), ...copies].map(({ save }) => save.id))];
  const firstOf = (kind: string): string[] =>
    ids.filter((id) => kinds.get(id) === kind).slice(0, KEPT_GAMES);
  return [...new Set(kinds.values())].flatMap(firstOf);
}

function windowOf({ name }: Copy): string {
  return name.split('.')[1];
}
