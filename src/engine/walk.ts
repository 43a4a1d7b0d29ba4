import { BLANK, type Board } from './board';
import { type Goal, goalBoard } from './goal';
import { DIRECTIONS, type Direction, OFFSET } from './moves';

/**
 * A mutable board for following long lists of moves. Making a new `Board` for each of a million
 * moves would take seconds.
 */
export class Walk {
  private readonly tiles: number[];
  private readonly solved: readonly number[];
  private blank: number;
  private wrongCells: number;

  constructor(
    private readonly start: Board,
    goal: Goal,
  ) {
    this.tiles = [...start.tiles];
    this.solved = goalBoard(start, goal).tiles;
    this.blank = this.tiles.indexOf(BLANK);
    this.wrongCells = this.tiles.filter((tile, index) => tile !== this.solved[index]).length;
  }

  get board(): Board {
    return { ...this.start, tiles: [...this.tiles] };
  }

  get isSolved(): boolean {
    return this.wrongCells === 0;
  }

  /** The way that `tile` would travel, if it is beside the blank. */
  directionOf(tile: number): Direction | undefined {
    return DIRECTIONS.find((direction) => {
      const index = this.sourceOf(direction);
      return index >= 0 && this.tiles[index] === tile;
    });
  }

  /** Moves the tile that can travel in `direction`, if there is one, and returns it. */
  push(direction: Direction): number | undefined {
    const index = this.sourceOf(direction);
    if (index < 0) return undefined;
    const tile = this.tiles[index];
    this.put(this.blank, tile);
    this.put(index, BLANK);
    this.blank = index;
    return tile;
  }

  private sourceOf(direction: Direction): number {
    const { width, height } = this.start;
    const x = (this.blank % width) - OFFSET[direction].x;
    const y = Math.floor(this.blank / width) - OFFSET[direction].y;
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  }

  private put(index: number, tile: number): void {
    const right = this.solved[index];
    this.wrongCells += Number(this.tiles[index] === right) - Number(tile === right);
    this.tiles[index] = tile;
  }
}
