import { BLANK, type Board } from '../../engine/board';

export const T = {
  power: 1.3,
  straight: 0.5,
  far: 0.3,
  conflict: 2,
  row: 3,
  scale: 16,
  pull: 1,
  rowPower: 1,
  restPower: 1.3,
  rowConflict: 2,
};

/**
 * Tells a beam search how far a board looks from having its wanted tiles home. The score is no
 * bound, only a guess that ranks positions well, and its constants come from trials.
 */
export class Guide {
  private readonly width: number;
  private readonly height: number;
  private readonly x: Uint8Array;
  private readonly y: Uint8Array;
  private readonly weights: Float64Array;
  private readonly distances: Float64Array;
  private readonly conflict: number;

  /** The wanted tiles are `firstWanted` and up. */
  constructor(
    { width, height, tiles }: Board,
    readonly firstWanted: number,
  ) {
    this.width = width;
    this.height = height;
    const x = (this.x = new Uint8Array(tiles.map((_, cell) => cell % width)));
    const y = (this.y = new Uint8Array(tiles.map((_, cell) => Math.floor(cell / width))));
    const isRow = firstWanted > 1;
    this.conflict = Math.round(T.scale * (isRow ? T.rowConflict : T.conflict));
    this.weights = Float64Array.from(
      tiles,
      (_, tile) =>
        T.scale *
        (1 + (T.far * (x[tile] + y[tile])) / (width + height - 2)) *
        (isRow && tile >= firstWanted ? T.row : 1),
    );
    this.distances = Float64Array.from(
      tiles,
      (_, c) =>
        ((1 - T.straight) * (x[c] + y[c]) + T.straight * Math.hypot(x[c], y[c])) **
        (isRow ? T.rowPower : T.power),
    );
  }

  /** How the score changes when a tile moves, on the board that starts at `base` in `boards`. */
  change(boards: Uint16Array, base: number, from: number, to: number): number {
    const tile = boards[base + from];
    const { x, y } = this;
    let change = this.cost(tile, to) - this.cost(tile, from);
    if (tile < this.firstWanted) return change;
    if (x[from] === x[to]) {
      if (y[to] === y[tile])
        change += this.conflicts(boards, base, tile, to, y, to - x[to], 1, this.width);
      else if (y[from] === y[tile])
        change -= this.conflicts(boards, base, tile, from, y, from - x[from], 1, this.width);
    } else if (x[to] === x[tile])
      change += this.conflicts(boards, base, tile, to, x, x[to], this.width, this.height);
    else if (x[from] === x[tile])
      change -= this.conflicts(boards, base, tile, from, x, x[from], this.width, this.height);
    return change;
  }

  private cost(tile: number, cell: number): number {
    const { x, y } = this;
    const offset = Math.abs(y[cell] - y[tile]) * this.width + Math.abs(x[cell] - x[tile]);
    return (this.weights[tile] * this.distances[offset]) | 0;
  }

  private conflicts(
    boards: Uint16Array,
    base: number,
    tile: number,
    cell: number,
    lineOf: Uint8Array,
    first: number,
    stride: number,
    length: number,
  ): number {
    let count = 0;
    for (let other = first; length > 0; length--, other += stride) {
      const rival = boards[base + other];
      if (
        rival !== BLANK &&
        rival >= this.firstWanted &&
        lineOf[rival] === lineOf[tile] &&
        (rival - tile) * (other - cell) < 0
      )
        count++;
    }
    return count * this.conflict;
  }
}
