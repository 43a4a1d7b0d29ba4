import { type Puzzle, manhattanOf } from '../puzzle';

/** The rows of a board, or its columns. */
interface Lines {
  /**
   * The line that each cell is in. A tile is named after its home, so this gives its home line too.
   */
  readonly lineOf: Uint8Array;
  readonly length: number;
  /** How far it is in reading order to the next line, and to the next cell of a line. */
  readonly across: number;
  readonly along: number;
  readonly conflictMoves: Int32Array;
}

/**
 * Manhattan distance with linear conflicts, for boards too large for tables. Tiles that are in
 * their own line but out of order cannot pass: some must step out and back, at two moves each.
 */
export class ConflictEstimator {
  estimate: number;
  private readonly tiles: Uint16Array;
  private readonly blank: number;
  private readonly rows: Lines;
  private readonly columns: Lines;
  private readonly runEnds: Uint16Array;

  constructor(puzzle: Puzzle) {
    const { width, height, tiles } = puzzle;
    this.tiles = Uint16Array.from(tiles);
    this.blank = puzzle.blank;
    this.runEnds = new Uint16Array(Math.max(width, height));
    this.estimate = manhattanOf(puzzle);
    const linesOf = (count: number, length: number, across: number, along: number): Lines => {
      const lineOf = new Uint8Array(tiles.map((_, cell) => Math.floor(cell / across) % count));
      const lines = { lineOf, length, across, along, conflictMoves: new Int32Array(count) };
      for (let line = 0; line < count; line++) this.recount(lines, line);
      return lines;
    };
    this.rows = linesOf(height, width, width, 1);
    this.columns = linesOf(width, height, 1, width);
  }

  move(from: number, to: number): void {
    const tile = this.tiles[from];
    this.tiles[from] = this.blank;
    this.tiles[to] = tile;
    const lines = Math.abs(from - to) === 1 ? this.columns : this.rows;
    const home = lines.lineOf[tile];
    const before = Math.abs(lines.lineOf[from] - home);
    const after = Math.abs(lines.lineOf[to] - home);
    this.estimate += after - before;
    if (before === 0 || after === 0) this.recount(lines, home);
  }

  /** The tiles that can stay in a line are its longest ascending run, found by patience sorting. */
  private recount(lines: Lines, line: number): void {
    const { tiles, runEnds, blank } = this;
    let members = 0;
    let longest = 0;
    for (let place = 0; place < lines.length; place++) {
      const tile = tiles[line * lines.across + place * lines.along];
      if (tile === blank || lines.lineOf[tile] !== line) continue;
      let run = longest;
      while (run > 0 && runEnds[run - 1] > tile) run--;
      runEnds[run] = tile;
      if (run === longest) longest++;
      members++;
    }
    const moves = 2 * (members - longest);
    this.estimate += moves - lines.conflictMoves[line];
    lines.conflictMoves[line] = moves;
  }
}
