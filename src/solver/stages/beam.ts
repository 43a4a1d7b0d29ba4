import { Ranking } from '../approximate/ranking';
import { hashOf } from '../hash';
import { OFF_BOARD, type Path, opposite } from '../steps';
import type { Work } from '../work';
import type { Group } from './groups';
import type { Placing, Region } from './region';
import { UNREACHABLE } from './table';

export interface BeamResult {
  readonly path?: Path;
  /** Whether every way was tried, so that none is shorter than `path`, or else than the limit. */
  readonly isComplete: boolean;
}

/**
 * Searches breadth first for a way of fewer than `limit` moves. It drops the placings that a table
 * proves to be too far from the end, and keeps the `width` best-looking of the rest at each depth.
 */
export function* searchStage(
  region: Region,
  groups: readonly Group[],
  start: Placing,
  width: number,
  limit: number,
): Work<BeamResult> {
  const beam = new StageBeam(region, groups, start, width);
  for (let length = 1; length < limit && beam.count > 0; length++) {
    const effort = LAYER_EFFORT + beam.count * positionEffort(groups);
    const lastMove = beam.scoreMoves(limit - 1 - length);
    if (lastMove !== undefined) return { path: beam.pathTo(lastMove), isComplete: beam.isComplete };
    beam.keepBest();
    yield effort;
  }
  return { isComplete: beam.isComplete };
}

export function positionEffort(groups: readonly Group[]): number {
  return 3 + groups.length / 2;
}

/**
 * What a group adds to a placing's score at each distance, for groups of one, two and more tiles. A
 * power above 1 sends the furthest group home first. Small groups need a lower power: each group's
 * distance includes the blank's way to it, so a high one would keep the blank midway between them.
 * The powers were chosen by trial.
 */
const SCORES = [0.7, 1.4, 2].map((power) =>
  Int32Array.from(
    { length: UNREACHABLE },
    (_, distance) => distance + Math.round((60 / power) * (distance / 20) ** power),
  ),
);
const LAYER_EFFORT = 40;

/** A move is `position * 4 + step`, where a position is a placing's number within its depth. */
class StageBeam {
  count = 1;
  isComplete: boolean;
  /** The length of a placing. */
  private readonly size: number;
  private placings: Uint16Array;
  private nextPlacings: Uint16Array;
  /** For each depth, the move that led to each position. */
  private readonly history: Int32Array[] = [];
  private readonly ranking: Ranking;
  private readonly scores: Int32Array;
  /** A placing's key is the sum of its cells, each times the factor of its place in the placing. */
  private readonly keyFactors: Float64Array;
  /** Keys of placings that were kept. A newer one may overwrite an older, which only costs time. */
  private readonly seen: Float64Array;
  /** Holds, at `group * size + place`, what one cell there adds to the index in the group's table. */
  private readonly indexFactors: Int32Array;

  constructor(
    private readonly region: Region,
    private readonly groups: readonly Group[],
    start: Placing,
    private readonly width: number,
  ) {
    const base = region.cells.length;
    const size = (this.size = start.length);
    this.placings = new Uint16Array(width * size);
    this.nextPlacings = new Uint16Array(width * size);
    this.placings.set(start);
    this.ranking = new Ranking(4 * width);
    this.scores = SCORES[Math.min(groups[0].members.length, SCORES.length) - 1];
    this.seen = new Float64Array(2 ** Math.max(12, Math.ceil(Math.log2(8 * width))));
    // A key has the cells as its digits. If that would overflow, it is a hash instead. Two placings
    // may then share a key, so the search can no longer prove anything.
    this.isComplete = Number.isSafeInteger(base ** size);
    this.keyFactors = Float64Array.from(start, (_, place) =>
      this.isComplete ? base ** place : hashOf(place, 0) * 64 + 1,
    );
    this.indexFactors = new Int32Array(groups.length * size);
    groups.forEach(({ members }, group) =>
      members.forEach((at, digit) => (this.indexFactors[group * size + at] = base ** (digit + 1))),
    );
  }

  /** Ranks the moves that leave at most `movesLeft` to go, or gives one that ends the stage. */
  scoreMoves(movesLeft: number): number | undefined {
    const { placings, size, groups, indexFactors, ranking, scores } = this;
    const { neighbours } = this.region;
    const lastMoves = this.history.at(-1);
    const tooFar = Math.min(movesLeft + 1, UNREACHABLE);
    const indexes = new Int32Array(groups.length);
    for (let position = 0; position < this.count; position++) {
      const first = position * size;
      const blank = placings[first];
      for (let group = 0; group < groups.length; group++) {
        const { members } = groups[group];
        let index = 0;
        for (let digit = 0; digit < members.length; digit++) {
          index += placings[first + members[digit]] * indexFactors[group * size + members[digit]];
        }
        indexes[group] = index;
      }
      const back = lastMoves ? opposite(lastMoves[position] & 3) : -1;
      for (let step = 0; step < 4; step++) {
        const cell = neighbours[blank * 4 + step];
        if (cell === OFF_BOARD || step === back) continue;
        const moved = this.placeOf(cell, first);
        let score = 0;
        let group = 0;
        for (; group < groups.length; group++) {
          const shift = (blank - cell) * indexFactors[group * size + moved];
          const distance = groups[group].distances[indexes[group] + shift + cell];
          if (distance >= tooFar) break;
          score += scores[distance];
        }
        if (group < groups.length) continue;
        if (score === 0) return position * 4 + step;
        ranking.add(position * 4 + step, score);
      }
    }
    return undefined;
  }

  keepBest(): void {
    const { placings, nextPlacings, size, seen, keyFactors, width } = this;
    const { neighbours } = this.region;
    const ranked = this.ranking.drain();
    const kept = new Int32Array(Math.min(width, ranked.length));
    let count = 0;
    let rank = 0;
    for (; rank < ranked.length && count < width; rank++) {
      const move = ranked[rank];
      const parent = (move >> 2) * size;
      const child = count * size;
      const blank = placings[parent];
      const cell = neighbours[blank * 4 + (move & 3)];
      // Adding 1 keeps every key apart from the 0 of an empty slot.
      let key = cell * keyFactors[0] + 1;
      let hash = cell;
      nextPlacings[child] = cell;
      for (let place = 1; place < size; place++) {
        const next = placings[parent + place] === cell ? blank : placings[parent + place];
        nextPlacings[child + place] = next;
        key += next * keyFactors[place];
        hash = Math.imul(hash, 0x9e3779b1) + next;
      }
      const slot = (Math.imul(hash, 0x85ebca6b) >>> 8) & (seen.length - 1);
      if (seen[slot] === key) continue;
      seen[slot] = key;
      kept[count++] = move;
    }
    if (rank < ranked.length) this.isComplete = false;
    this.history.push(kept);
    [this.placings, this.nextPlacings, this.count] = [nextPlacings, placings, count];
  }

  pathTo(lastMove: number): Path {
    const steps = [lastMove & 3];
    let move = lastMove;
    for (const moves of this.history.toReversed()) {
      move = moves[move >> 2];
      steps.push(move & 3);
    }
    return steps.reverse();
  }

  /** Which tile of the placing that starts at `first` stands in `cell`, or 0 if none does. */
  private placeOf(cell: number, first: number): number {
    let place = this.size - 1;
    while (place > 0 && this.placings[first + place] !== cell) place--;
    return place;
  }
}
