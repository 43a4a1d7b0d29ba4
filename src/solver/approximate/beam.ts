import { BLANK, type Board } from '../../engine/board';
import { isHomeFrom } from '../frame';
import { OFF_BOARD, type Path, follow, neighbourTable, opposite } from '../steps';
import type { Work } from '../work';
import type { Guide } from './guide';

/** The positions at one depth, as parallel arrays. A move from one is `position * 4 + step`. */
class Layer {
  count = 0;
  readonly boards: Uint16Array;
  readonly blanks: Uint16Array;
  readonly scores: Int32Array;
  /** Of the wanted tiles alone, and 0 when they are all home. */
  readonly hashes: Int32Array;

  constructor(width: number, cells: number) {
    this.boards = new Uint16Array(width * cells);
    this.blanks = new Uint16Array(width);
    this.scores = new Int32Array(width);
    this.hashes = new Int32Array(width);
  }
}

/**
 * Searches breadth first for a way to bring the guide's wanted tiles home, but keeps only the
 * `width` best-looking positions at each depth. It may find none within `maxLength` moves.
 */
export function* beamSearch(
  board: Board,
  guide: Guide,
  width: number,
  maxLength: number,
): Work<Path | undefined> {
  if (isHomeFrom(board, guide.firstWanted)) return [];
  const beam = new Beam(board, guide, width);
  for (let length = 1; length <= maxLength && beam.count > 0; length++) {
    beam.scoreMoves();
    yield beam.count * 2;
    beam.keepBest();
    yield beam.count * (2 + (board.tiles.length >> 6)) + 20;
    const path = beam.solution();
    if (path && isHomeFrom(follow(board, path).board, guide.firstWanted)) return path;
  }
  return undefined;
}

class Beam {
  private layer: Layer;
  private spare: Layer;
  private readonly cells: number;
  private readonly neighbours: Int16Array;
  /** For each depth, the move that led to each position. */
  private readonly history: Int32Array[] = [];
  /** Hashes of positions already kept. A newer one may overwrite an older, at little cost. */
  private readonly seen: Int32Array;
  private readonly queue: BucketQueue;

  constructor(
    board: Board,
    private readonly guide: Guide,
    private readonly width: number,
  ) {
    this.cells = board.tiles.length;
    this.neighbours = neighbourTable(board);
    this.seen = new Int32Array(2 ** Math.max(14, Math.ceil(Math.log2(width * 16))));
    this.queue = new BucketQueue(width * 4);
    this.spare = new Layer(width, this.cells);
    this.layer = new Layer(width, this.cells);
    this.layer.count = 1;
    this.layer.boards.set(board.tiles);
    this.layer.blanks[0] = board.tiles.indexOf(BLANK);
    this.layer.hashes[0] = board.tiles.reduce(
      (hash, tile, cell) => hash ^ this.hashChange(tile, tile, cell),
      0,
    );
  }

  get count(): number {
    return this.layer.count;
  }

  scoreMoves(): void {
    const { layer, neighbours, guide, queue, cells } = this;
    const lastMoves = this.history.at(-1);
    queue.clear();
    for (let position = 0; position < layer.count; position++) {
      const blank = layer.blanks[position];
      const back = lastMoves ? opposite(lastMoves[position] & 3) : -1;
      for (let step = 0; step < 4; step++) {
        const cell = neighbours[blank * 4 + step];
        if (cell === OFF_BOARD || step === back) continue;
        const change = guide.change(layer.boards, position * cells, cell, blank);
        queue.add(position * 4 + step, layer.scores[position] + change);
      }
    }
  }

  keepBest(): void {
    const { layer, spare: next, neighbours, queue, seen, cells, width } = this;
    const moves = new Int32Array(width);
    let count = 0;
    for (const move of queue.sorted()) {
      const parent = move >> 2;
      const blank = layer.blanks[parent];
      const cell = neighbours[blank * 4 + (move & 3)];
      const tile = layer.boards[parent * cells + cell];
      const hash = layer.hashes[parent] ^ this.hashChange(tile, cell, blank);
      const key = hash ^ mix(BLANK, cell);
      if (seen[key & (seen.length - 1)] === key) continue;
      seen[key & (seen.length - 1)] = key;
      const source = layer.boards,
        target = next.boards;
      for (let index = 0; index < cells; index++)
        target[count * cells + index] = source[parent * cells + index];
      next.boards[count * cells + blank] = tile;
      next.boards[count * cells + cell] = BLANK;
      next.blanks[count] = cell;
      next.scores[count] = queue.scores[move];
      next.hashes[count] = hash;
      moves[count] = move;
      if (++count === width) break;
    }
    next.count = count;
    this.history.push(moves);
    this.layer = next;
    this.spare = layer;
  }

  /** The path to a position whose hash says that it is solved. */
  solution(): Path | undefined {
    let position = this.layer.hashes.subarray(0, this.count).indexOf(0);
    if (position < 0) return undefined;
    return this.history
      .toReversed()
      .map((moves) => {
        const move = moves[position];
        position = move >> 2;
        return move & 3;
      })
      .reverse();
  }

  private hashChange(tile: number, from: number, to: number): number {
    return tile < this.guide.firstWanted ? 0 : mix(tile, from) ^ mix(tile, to);
  }
}

function mix(tile: number, cell: number): number {
  const spread = Math.imul((tile << 9) + cell + 1, 0x9e3779b1);
  const mixed = Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

class BucketQueue {
  readonly scores: Int32Array;
  private readonly items: Int32Array;
  private readonly order: Int32Array;
  private count = 0;
  private readonly starts = new Int32Array(1 << 16);
  constructor(capacity: number) {
    this.scores = new Int32Array(capacity);
    this.items = new Int32Array(capacity);
    this.order = new Int32Array(capacity);
  }
  clear(): void {
    this.count = 0;
  }
  add(item: number, score: number): void {
    this.items[this.count++] = item;
    this.scores[item] = score;
  }
  sorted(): Int32Array {
    const { scores, items, order, count, starts } = this;
    let low = 1 << 29,
      high = -low;
    for (let i = 0; i < count; i++) {
      low = Math.min(low, scores[items[i]]);
      high = Math.max(high, scores[items[i]]);
    }
    starts.fill(0, 0, high - low + 2);
    for (let i = 0; i < count; i++) starts[scores[items[i]] - low + 1]++;
    for (let s = 1; s <= high - low; s++) starts[s] += starts[s - 1];
    for (let i = 0; i < count; i++) order[starts[scores[items[i]] - low]++] = items[i];
    return order.subarray(0, count);
  }
}
