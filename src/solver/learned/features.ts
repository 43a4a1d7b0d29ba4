// What the guide sees in a position. Its score is the sum, over these features, of an amount times
// a learned weight. A tile's "shift" is its cell minus its home. Any change here needs new weights.

import { type Cell, type Size, range } from '../../engine/board';
import { Numbering } from './numbering';

export type AddFeature = (feature: number, amount: number) => void;

/** Where two tiles meet, each one's shift is clipped to this. */
export const NEAR = 2;
/** Distances from this one up share their features. */
const FAR = 8;
const CLOSE = 4;

/**
 * A tile's partners are the tiles whose homes are at most a knight's move from its own. These are
 * the offsets to those homes, listed so that reversing the list negates each.
 */
export const PARTNERS: readonly Cell[] = range(25)
  .map((index) => ({ x: (index % 5) - 2, y: Math.floor(index / 5) - 2 }))
  .filter(({ x, y }) => isPartner(x, y));

function isPartner(x: number, y: number): boolean {
  return x * x + y * y > 0 && x * x + y * y <= 5;
}

function isStep(x: number, y: number): boolean {
  return x * x + y * y === 1;
}

export class Features {
  private readonly numbering = new Numbering();
  private readonly manhattan = this.numbering.take();
  private readonly straightLine = this.numbering.take();
  /** Grows faster than the distance, so that the tiles furthest from home travel first. */
  readonly journey = this.numbering.take();
  /** How far two tiles with next-door homes must turn about each other. */
  readonly angle = this.numbering.take();
  /** Two tiles are in their own row or column, in the wrong order. */
  readonly conflict = this.numbering.take();
  /** The blank ends at its home, so work far from there comes first. */
  private readonly homeRemoteness = this.numbering.take(FAR * (1 + CLOSE));
  private readonly cellRemoteness = this.numbering.take(FAR * (1 + CLOSE));
  private readonly shift = this.numbering.family([7]);
  private readonly homeAtEdge = this.numbering.family([2, NEAR]);
  private readonly cellAtEdge = this.numbering.family([2, NEAR]);
  private readonly blankShift = this.numbering.family([5]);
  private readonly blankAtEdge = this.numbering.family([2]);
  private readonly partners = this.numbering.family([2, 6], { occurs: isPartner });
  /** Takes the direction from the blank, and the tile's shift. */
  readonly besideBlank = this.numbering.family([1, NEAR], { occurs: isStep });
  /** These take the direction from one tile's cell, or home, to the other's, and both shifts. */
  readonly sideBySide = this.numbering.family([1, NEAR, NEAR], { occurs: isStep, isMutual: true });
  readonly nextDoor = this.numbering.family([1, NEAR, NEAR], { occurs: isStep, isMutual: true });
  readonly count = this.numbering.count;

  ofTile(size: Size, blankHome: Cell, home: Cell, cell: Cell, add: AddFeature): void {
    const [x, y] = [cell.x - home.x, cell.y - home.y];
    const manhattan = Math.abs(x) + Math.abs(y);
    if (manhattan === 0) return;
    const straightLine = Math.sqrt(x * x + y * y);
    // A diagonal journey takes fewer moves a cell than a straight one.
    const journey = (manhattan + straightLine) / 2;
    add(this.manhattan, manhattan);
    add(this.straightLine, straightLine);
    add(this.journey, (journey * Math.sqrt(journey)) / 2);
    add(this.shift(x, y), 1);
    add(this.homeAtEdge(edgeOf(home.x, size.width), edgeOf(home.y, size.height), x, y), 1);
    add(this.cellAtEdge(edgeOf(cell.x, size.width), edgeOf(cell.y, size.height), x, y), 1);
    const band = (Math.min(manhattan, FAR) - 1) * (1 + CLOSE);
    addRemoteness(this.homeRemoteness + band, home, blankHome, add);
    addRemoteness(this.cellRemoteness + band, cell, blankHome, add);
  }

  ofBlank(size: Size, home: Cell, cell: Cell, add: AddFeature): void {
    add(this.blankShift(cell.x - home.x, cell.y - home.y), 1);
    add(this.blankAtEdge(edgeOf(cell.x, size.width), edgeOf(cell.y, size.height)), 1);
  }

  /** For two tiles whose homes are `apart`, and whose cells are `x` and `y` apart. */
  ofPartners(apart: Cell, x: number, y: number, add: AddFeature): void {
    add(this.partners(apart.x, apart.y, x, y), 1);
    if (!isStep(apart.x, apart.y)) return;
    add(this.angle, Math.abs(Math.atan2(apart.x * y - apart.y * x, apart.x * x + apart.y * y)));
  }
}

function addRemoteness(first: number, cell: Cell, blankHome: Cell, add: AddFeature): void {
  const distance = Math.abs(cell.x - blankHome.x) + Math.abs(cell.y - blankHome.y);
  add(first + CLOSE, distance / 4);
  if (distance < CLOSE) add(first + distance, 1);
}

/** ±2 at an edge, ±1 beside one, and 0 further in. */
function edgeOf(place: number, length: number): number {
  return Math.max(0, place + 3 - length) - Math.max(0, 2 - place);
}
