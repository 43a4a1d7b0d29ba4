import { type Cell, cellOf, range } from '../../src/engine/board';
import { type AddFeature, type Features, PARTNERS } from '../../src/solver/learned/features';
import type { Puzzle } from '../../src/solver/puzzle';

const RIGHT_AND_DOWN = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
/** Each pair of partners is met once, from the one whose home is read first. */
const LATER_PARTNERS = PARTNERS.slice(PARTNERS.length / 2);

/** Lists every feature of a position. The beam never does: it adds up how each move changes them. */
export function featureLister(features: Features, start: Puzzle) {
  const { width, height, blank } = start;
  const cells = range(width * height).map((cell) => cellOf(start, cell));
  const cellByTile = [...cells];
  /** The index of the cell that is `apart` from another, or −1. */
  const indexAt = ({ x, y }: Cell, apart: Cell) =>
    x + apart.x < 0 || x + apart.x >= width || y + apart.y >= height
      ? -1
      : (y + apart.y) * width + x + apart.x;
  const shiftX = (tile: number) => cellByTile[tile].x - cells[tile].x;
  const shiftY = (tile: number) => cellByTile[tile].y - cells[tile].y;

  function addSideBySide(tile: number, other: number, { x, y }: Cell, add: AddFeature) {
    if (tile === blank) add(features.besideBlank(x, y, shiftX(other), shiftY(other)), 1);
    else if (other === blank) add(features.besideBlank(-x, -y, shiftX(tile), shiftY(tile)), 1);
    else {
      add(features.sideBySide(x, y, shiftX(tile), shiftY(tile), shiftX(other), shiftY(other)), 1);
    }
  }

  function addPartners(tile: number, add: AddFeature) {
    const cell = cellByTile[tile];
    for (const apart of LATER_PARTNERS) {
      const other = indexAt(cells[tile], apart);
      if (other < 0 || other === blank) continue;
      features.ofPartners(apart, cellByTile[other].x - cell.x, cellByTile[other].y - cell.y, add);
      const { x, y } = apart;
      if (x * x + y * y > 1) continue;
      add(features.nextDoor(x, y, shiftX(tile), shiftY(tile), shiftX(other), shiftY(other)), 1);
    }
  }

  function addConflicts(tile: number, add: AddFeature) {
    const { x, y } = cellByTile[tile];
    for (let other = tile + 1; shiftY(tile) === 0 && other < (y + 1) * width; other++) {
      const cell = cellByTile[other];
      if (other !== blank && cell.y === y && cell.x < x) add(features.conflict, 1);
    }
    for (let other = tile + width; shiftX(tile) === 0 && other < cells.length; other += width) {
      const cell = cellByTile[other];
      if (other !== blank && cell.x === x && cell.y < y) add(features.conflict, 1);
    }
  }

  return ({ tiles }: Puzzle, add: AddFeature): void => {
    tiles.forEach((tile, index) => (cellByTile[tile] = cells[index]));
    tiles.forEach((tile, index) => {
      const cell = cells[index];
      for (const step of RIGHT_AND_DOWN) {
        const beside = indexAt(cell, step);
        if (beside >= 0) addSideBySide(tile, tiles[beside], step, add);
      }
      if (tile === blank) return features.ofBlank(start, cells[blank], cell, add);
      features.ofTile(start, cells[blank], cells[tile], cell, add);
      addPartners(tile, add);
      addConflicts(tile, add);
    });
  };
}
