/** Writes a backup from a store, and merges one into a store. */
import { checkEntry, formatBackup, parseBackup } from '../game/backup';
import type { TimeSource } from '../game/game';
import { type GameCounts, countGames, summaryOf } from '../game/records';
import type { Save } from '../game/save';
import type { NewRecord } from './records';
import type { Store } from './store';

/** Checking stops this often, so that the host can answer the player. */
const SLICE_MS = 15;
/** The share of an import that goes on checking. The rest is writing. */
const CHECKING = 0.3;

export interface Imported {
  readonly added: number;
  readonly alreadyThere: number;
  /** The unfinished games that were added, or brought further on. */
  readonly unfinished: number;
}

export async function exportBackup(store: Store): Promise<{ text: string; games: GameCounts }> {
  // These first: a game that is won meanwhile is then in both lists, and not in neither.
  const unfinished = (await store.unfinishedSaves()).map((save) =>
    JSON.stringify({ ...save, revision: undefined, replaces: undefined }),
  );
  const records = await store.mapRecords((_, save) => JSON.stringify(save));
  const games = { ...countGames(store.records.list ?? []), unfinished: unfinished.length };
  return { text: formatBackup({ records, unfinished }), games };
}

/**
 * Replays every game before it writes any, so a backup that is refused changes nothing.
 * @param onProgress Given the share that is done, from 0 to 1.
 */
export async function importBackup(
  store: Store,
  text: string,
  onProgress: (share: number) => void = () => undefined,
): Promise<Imported> {
  const backup = parseBackup(text);
  const records: NewRecord[] = [];
  const unfinished: Save[] = [];
  const breathe = slicer(store.time);
  for (const index of backup.records.keys()) {
    const { save, game } = checkEntry(backup, 'records', index, store.time);
    records.push({ save, summary: summaryOf(game) });
    onProgress((CHECKING * index) / backup.records.length);
    await breathe();
  }
  for (const index of backup.unfinished.keys()) {
    unfinished.push(checkEntry(backup, 'unfinished', index, store.time).save);
    await breathe();
  }
  const added = await store.addRecords(records, (share) =>
    onProgress(CHECKING + (1 - CHECKING) * share),
  );
  const alreadyThere = records.length - added;
  return { added, alreadyThere, unfinished: await store.addUnfinished(unfinished) };
}

function slicer({ monotonic }: TimeSource): () => Promise<void> {
  let startedMs = monotonic();
  return async () => {
    if (monotonic() - startedMs < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    startedMs = monotonic();
  };
}
