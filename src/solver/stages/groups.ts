import { range } from '../../engine/board';
import { type Work, shared } from '../work';
import type { Placing, Region } from './region';
import { buildTable, countPlacings, indexOf } from './table';

/** Some tiles of a stage, with the table of the moves that they need by themselves. */
export interface Group {
  /** Where each tile is found in a placing. */
  readonly members: readonly number[];
  readonly distances: Uint8Array;
}

/** These limits let one table hold a row of a 4×4, or all of a 3×3. */
const MAX_PLACINGS = 600_000;
const MAX_TABLE_BYTES = 5_000_000;
/** All the tables of one stage take about 0.15 s to build. */
const MAX_STAGE_PLACINGS = 2_500_000;
/** Enough for every stage of a 4×4, so that drills and lessons build each table only once. */
const KEPT_TABLES = 12;

/** Splits stages into groups of tiles, and keeps the tables that were used last. */
export class GroupStore {
  private readonly tables = new Map<string, () => Work<Uint8Array>>();

  /**
   * Returns one group if one table can hold the whole stage. Otherwise it returns overlapping
   * groups: every run of consecutive tiles, of the greatest length that fits.
   */
  *groupsOf(region: Region): Work<Group[]> {
    const count = decidingTiles(region);
    const runsOf = (size: number): number => (size === count ? 1 : region.tiles.length - size + 1);
    const isAffordable = (size: number): boolean => fits(region.cells.length, size, runsOf(size));
    const size = range(count + 1).findLast((each) => each <= 1 || isAffordable(each)) ?? 0;
    const groups: Group[] = [];
    for (const first of range(runsOf(size))) {
      const distances = yield* this.tableOf(region, region.homes.slice(first, first + size));
      groups.push({ members: range(size).map((offset) => first + offset + 1), distances });
    }
    return groups;
  }

  private tableOf(region: Region, homes: readonly number[]): Work<Uint8Array> {
    const key = `${region.key}:${homes.join()}:${region.blankHome}`;
    const table = this.tables.get(key) ?? shared(buildTable(region, homes));
    // A map keeps the order of insertion, so the first key is the one that was used longest ago.
    this.tables.delete(key);
    this.tables.set(key, table);
    if (this.tables.size > KEPT_TABLES) this.tables.delete([...this.tables.keys()][0]);
    return table();
  }
}

/**
 * How many tiles a table has to track. When the stage places every tile, the last two can be left
 * out: on a solvable board they are home as soon as the others and the blank are.
 */
function decidingTiles({ tiles, blankHome }: Region): number {
  return blankHome === undefined ? tiles.length : Math.max(tiles.length - 2, 0);
}

function fits(cells: number, tiles: number, tables: number): boolean {
  const limit = Math.min(MAX_PLACINGS, MAX_STAGE_PLACINGS / tables);
  return countPlacings(cells, tiles) <= limit && cells ** (tiles + 1) <= MAX_TABLE_BYTES;
}

/**
 * The stage needs at least as many moves as any one of its groups. With one group, this is exact.
 */
export function lowerBound(region: Region, groups: readonly Group[], placing: Placing): number {
  const distanceOf = ({ members, distances }: Group): number =>
    distances[indexOf([placing[0], ...members.map((at) => placing[at])], region.cells.length)];
  return Math.max(...groups.map(distanceOf));
}
