import { hashOf } from '../hash';
import { type Puzzle, blankCell, follow, isHomeFrom } from '../puzzle';
import { OFF_BOARD, type Path, neighbourTable, opposite } from '../steps';
import type { Work } from '../work';
import { Ranking } from './ranking';
import { RowGuide } from './rowGuide';

const POSITION_EFFORT = 3;
const LAYER_EFFORT = 40;

/**
 * Searches breadth first for a way to bring home the bottom row, but keeps only
 * the `width` best-looking positions at each depth. It may find none within `maxLength` moves.
 */
export function* searchRow(
  puzzle: Puzzle,
  width: number,
  maxLength: number,
): Work<Path | undefined> {
  const firstWanted = puzzle.tiles.length - puzzle.width;
  if (isHomeFrom(puzzle, firstWanted)) return [];
  const beam = new RowBeam(puzzle, new RowGuide(puzzle, firstWanted), width);
  for (let length = 1; length <= maxLength && beam.count > 0; length++) {
    beam.scoreMoves();
    beam.keepBest();
    yield LAYER_EFFORT + beam.count * POSITION_EFFORT;
    const path = beam.pathToGoalHash();
    if (path && isHomeFrom(follow(puzzle, path).puzzle, firstWanted)) return path;
  }
  return undefined;
}

/**
 * Positions are slots in parallel arrays, whose two halves take turns to hold the current depth.
 * A move is `position * 4 + step`, counting positions from the start of their half.
 */
class RowBeam {
  count = 1;
  private firstSlot = 0;
  private readonly cells: number;
  private readonly blank: number;
  private readonly boards: Uint16Array;
  private readonly blanks: Uint16Array;
  private readonly scores: Int32Array;
  /**
   * Only the row's tiles are hashed, so that the beam does not fill up with positions that differ
   * only in the other tiles.
   */
  private readonly hashes: Int32Array;
  /** Hashes of positions already kept. A newer one may overwrite an older, at little cost. */
  private readonly seen: Int32Array;
  /** For each depth, the move that led to each position. */
  private readonly history: Int32Array[] = [];
  private readonly neighbours: Int16Array;
  private readonly ranking: Ranking;

  constructor(
    puzzle: Puzzle,
    private readonly guide: RowGuide,
    private readonly width: number,
  ) {
    const { tiles } = puzzle;
    this.cells = tiles.length;
    this.blank = puzzle.blank;
    this.boards = new Uint16Array(2 * width * tiles.length);
    this.blanks = new Uint16Array(2 * width);
    this.scores = new Int32Array(2 * width);
    this.hashes = new Int32Array(2 * width);
    this.seen = new Int32Array(2 ** Math.max(14, Math.ceil(Math.log2(16 * width))));
    this.neighbours = neighbourTable(puzzle);
    this.ranking = new Ranking(4 * width);
    this.boards.set(tiles);
    this.blanks[0] = blankCell(puzzle);
    // Each tile adds the hash of its home and of its cell. These cancel at home, so the goal's hash
    // is 0.
    tiles.forEach((tile, cell) => (this.hashes[0] ^= this.hashChange(tile, tile, cell)));
  }

  scoreMoves(): void {
    const { boards, blanks, scores, neighbours, guide, ranking, cells } = this;
    const lastMoves = this.history.at(-1);
    for (let position = 0; position < this.count; position++) {
      const slot = this.firstSlot + position;
      const blank = blanks[slot];
      const back = lastMoves ? opposite(lastMoves[position] & 3) : -1;
      for (let step = 0; step < 4; step++) {
        const cell = neighbours[blank * 4 + step];
        if (cell === OFF_BOARD || step === back) continue;
        const change = guide.change(boards, slot * cells, cell, blank);
        ranking.add(position * 4 + step, scores[slot] + change);
      }
    }
  }

  keepBest(): void {
    const { boards, blanks, scores, hashes, seen, neighbours, ranking, cells, width } = this;
    const ranked = ranking.drain();
    const kept = new Int32Array(Math.min(width, ranked.length));
    const nextSlot = width - this.firstSlot;
    let count = 0;
    for (let index = 0; index < ranked.length && count < width; index++) {
      const move = ranked[index];
      const parent = this.firstSlot + (move >> 2);
      const blank = blanks[parent];
      const cell = neighbours[blank * 4 + (move & 3)];
      const tile = boards[parent * cells + cell];
      const hash = hashes[parent] ^ this.hashChange(tile, cell, blank);
      const key = hash ^ hashOf(this.blank, cell);
      if (seen[key & (seen.length - 1)] === key) continue;
      seen[key & (seen.length - 1)] = key;

      const child = nextSlot + count;
      boards.copyWithin(child * cells, parent * cells, (parent + 1) * cells);
      boards[child * cells + blank] = tile;
      boards[child * cells + cell] = this.blank;
      blanks[child] = cell;
      scores[child] = ranking.scoreOf(move);
      hashes[child] = hash;
      kept[count++] = move;
    }
    this.history.push(kept);
    this.firstSlot = nextSlot;
    this.count = count;
  }

  pathToGoalHash(): Path | undefined {
    let position = this.hashes.subarray(this.firstSlot, this.firstSlot + this.count).indexOf(0);
    if (position < 0) return undefined;
    const steps: number[] = [];
    for (const moves of this.history.toReversed()) {
      steps.push(moves[position] & 3);
      position = moves[position] >> 2;
    }
    return steps.reverse();
  }

  private hashChange(tile: number, from: number, to: number): number {
    return tile < this.guide.firstWanted ? 0 : hashOf(tile, from) ^ hashOf(tile, to);
  }
}
