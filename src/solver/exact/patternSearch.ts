import { BLANK, type Board, range } from '../../engine/board';
import { mirrorBoard, mirrorCells } from '../frame';
import { neighbourTable } from '../steps';
import { lowestBit } from './bits';
import { type Automaton, START_STATE } from './duplicates';
import { distanceChange } from './patternTable';
import { type PatternDatabase, locate } from './patterns';
import { ALL_STEPS, type Search, type SearchMaker, openStepTable } from './search';

/** More than any board with tables needs: the longest shortest solution, on 2×8, has 140 moves. */
const MAX_LENGTH = 255;

/**
 * Searches that estimate by the sum of the patterns' distances. The mirror image of a square board
 * is just as far from the goal, so its sum is a second opinion. Other boards are their own image.
 *
 * Nearly all of the solver's time is spent in `visit`. Its arrays are constants of one closure,
 * which lets V8 compile their addresses in. They are only scratch: `advance` fills them each time.
 */
export function patternSearches(database: PatternDatabase, duplicates: Automaton): SearchMaker {
  const { size, patterns, bits } = database;
  const { placingAfter, entryOf } = database.space;
  const cells = range(size.width * size.height);
  const isSquare = size.width === size.height;
  const neighbours = neighbourTable(size);
  const openSteps = openStepTable(size);
  const mirror = new Uint8Array(isSquare ? mirrorCells(size) : cells);

  // A slot follows one pattern: first those of the board, then those of its image.
  const slots = new Uint8Array(cells.map((t) => patterns.findIndex((p) => p.tiles.includes(t))));
  const imageSlots = mirror.map((image) => patterns.length + slots[image]);
  const firstEntries = new Int32Array([...patterns, ...patterns].map((p) => p.firstEntry));
  const placings = new Int32Array(firstEntries.length);
  const distances = new Int32Array(firstEntries.length);
  const tiles = new Uint8Array(cells.length);
  const trail = new Uint8Array(MAX_LENGTH + 1);
  const run = { nodesLeft: 0, leftAtStop: 0 };

  const changeAt = (slot: number, placing: number, blank: number): number =>
    distanceChange(bits, firstEntries[slot] + entryOf(placing, blank), distances[slot]);

  /** Returns whether the search must stop: at the goal, or for a pause. */
  const visit = (
    blank: number,
    state: number,
    left: number,
    sum: number,
    imageSum: number,
  ): boolean => {
    if (left === 0 || run.nodesLeft <= 0) {
      run.leftAtStop = left;
      return true;
    }
    let steps = state & openSteps[blank] & trail[left];
    trail[left] = ALL_STEPS;
    for (; steps !== 0; steps &= steps - 1) {
      const step = lowestBit(steps);
      const cell = neighbours[blank * 4 + step];
      const tile = tiles[cell];
      run.nodesLeft--;

      const slot = slots[tile];
      const before = placings[slot];
      const after = placingAfter(before, cell, blank);
      const change = changeAt(slot, after, cell);
      if (sum + change >= left) continue;

      const imageSlot = imageSlots[tile];
      const imageBefore = placings[imageSlot];
      const imageAfter = placingAfter(imageBefore, mirror[cell], mirror[blank]);
      const imageChange = changeAt(imageSlot, imageAfter, mirror[cell]);
      if (imageSum + imageChange >= left) continue;

      tiles[blank] = tile;
      placings[slot] = after;
      placings[imageSlot] = imageAfter;
      distances[slot] += change;
      distances[imageSlot] += imageChange;
      const next = duplicates[(state >> 4) * 4 + step];
      if (visit(cell, next, left - 1, sum + change, imageSum + imageChange)) {
        trail[left] = steps;
        return true;
      }
      tiles[cell] = tile;
      placings[slot] = before;
      placings[imageSlot] = imageBefore;
      distances[slot] -= change;
      distances[imageSlot] -= imageChange;
    }
    return false;
  };

  return (board: Board): Search => {
    const views = [board, isSquare ? mirrorBoard(board) : board].map((view) =>
      patterns.map((pattern) => locate(database, pattern, view)),
    );
    const [sum, imageSum] = views.map((view) => view.reduce((n, { distance }) => n + distance, 0));
    const starts = views.flat();
    return {
      estimate: Math.max(sum, imageSum),
      advance(savedTrail, maxNodes) {
        tiles.set(board.tiles);
        placings.set(starts.map(({ placing }) => placing));
        distances.set(starts.map(({ distance }) => distance));
        trail.set(savedTrail);
        run.nodesLeft = maxNodes;
        const length = savedTrail.length - 1;
        const isStopped = visit(tiles.indexOf(BLANK), START_STATE, length, sum, imageSum);
        savedTrail.set(trail.subarray(0, savedTrail.length));
        const outcome = !isStopped ? 'exhausted' : run.leftAtStop === 0 ? 'found' : 'paused';
        return { outcome, nodes: maxNodes - run.nodesLeft };
      },
    };
  };
}
