import * as grid from './guide';
import type { Tree } from './tree';

/** Visits the positions of a tree's layer up to `end`, and lists their children with scores. */
export type Walker = (tree: Tree, guide: grid.Guide, end: number) => void;

/**
 * Nearly all of a beam's time is spent in the walker. Create only one, because V8 then compiles
 * this closure's constants and array addresses into the code. `| 0` spares it a check for overflow.
 * Several beams can share the arrays, because each call copies its own state into them.
 */
export function createWalker(): Walker {
  const { CODES, NO_TILE, PARTNER_AXIS, ROW, SQUARES, SQUARE_BITS } = grid;
  const tables = new grid.Guide();
  const { numbers, cellOf, lineOf, keys, blankScores, tileScores } = tables;
  const { firstPartners, partners, partnerChanges, besideBlank, sideBySide, nextDoor } = tables;
  const codes = grid.codeTable();
  const strides = Int32Array.of(-ROW, -1, ROW, 1);
  const tiles = new Int16Array(SQUARES);
  const squares = new Int16Array(SQUARES);
  let loaded: grid.Guide | undefined;

  const codeOf = (tile: number, square: number): number => codes[(tile - square + SQUARES) | 0];

  /** The change as the tile of `home` moves down or right from `square`. */
  const partnersChange = (home: number, square: number, axis: number): number => {
    const base = (axis * PARTNER_AXIS - square) | 0;
    let sum = 0;
    for (let i = firstPartners[home], end = firstPartners[home + 1]; i < end; i = (i + 1) | 0) {
      const partner = partners[i];
      const other = squares[partner & ((1 << SQUARE_BITS) - 1)];
      sum = (sum + partnerChanges[(base + (partner >> SQUARE_BITS) + other) | 0]) | 0;
    }
    return sum;
  };

  /**
   * Counts the tiles of its home line that are on the wrong side of `tile` when it stands on
   * `square`.
   */
  const countConflicts = (tile: number, square: number, axis: number): number => {
    const line = lineOf[tile * 2 + axis];
    const stride = axis ? ROW : 1;
    let count = 0;
    let other = ROW + 1 + (axis ? line : line * ROW);
    for (let left = numbers[1 + axis]; left > 0; left--, other = (other + stride) | 0) {
      const rival = tiles[other];
      // This uses sign bits instead of `if`, because the processor could not predict the branches.
      const isInLine = (lineOf[rival * 2 + axis] ^ line) - 1;
      count = (count + ((isInLine & ((rival - tile) ^ (other - square))) >>> 31)) | 0;
    }
    return count;
  };

  /** How the score changes when the blank takes `step`, and `tile` comes the other way. */
  const change = (tile: number, from: number, to: number, step: number): number => {
    const axis = step & 1;
    const home = cellOf[tile];
    const scores = Math.imul(home, numbers[0]);
    let sum = tileScores[(scores + cellOf[to]) | 0] - tileScores[(scores + cellOf[from]) | 0];
    sum = (sum + blankScores[from] - blankScores[to]) | 0;

    const sign = 1 - (step & 2);
    sum = (sum + Math.imul(sign, partnersChange(home, Math.min(from, to), axis))) | 0;

    const oldCode = codeOf(tile, from);
    const newCode = codeOf(tile, to);
    const before = oldCode * 4 * CODES;
    const after = newCode * 4 * CODES;
    sum =
      (sum + besideBlank[(step ^ 2) * CODES + newCode] - besideBlank[step * CODES + oldCode]) | 0;
    // The tile and the blank find NO_TILE in each other's place, which scores nothing.
    for (let side = 0; side < 4; side++) {
      const stride = strides[side];
      const row = (side * CODES) | 0;
      const left = (from + stride) | 0;
      const met = (to + stride) | 0;
      const next = (tile + stride) | 0;
      const nextCode = (row + codeOf(next, squares[next])) | 0;
      sum =
        (sum +
          sideBySide[(after + row + codeOf(tiles[met], met)) | 0] -
          sideBySide[(before + row + codeOf(tiles[left], left)) | 0] +
          nextDoor[(after + nextCode) | 0] -
          nextDoor[(before + nextCode) | 0]) |
        0;
    }

    const line = lineOf[tile * 2 + axis];
    const isEntering = line === lineOf[to * 2 + axis];
    if (!isEntering && line !== lineOf[from * 2 + axis]) return sum;
    const conflicts = Math.imul(countConflicts(tile, isEntering ? to : from, axis), numbers[3]);
    return (isEntering ? sum + conflicts : sum - conflicts) | 0;
  };

  const walk = (tree: Tree, end: number): void => {
    const { depth, layer, children, taken, wanted } = tree;
    const { moves, scores, hashes } = layer;
    const { moves: childMoves, scores: childScores, hashes: childHashes } = children;
    const { forks: parentForks, squares: parentSquares } = tree.parentPaths;
    const { forks, squares: pathSquares } = tree.paths;
    let { takenDepth, parentsRead, squaresRead, lowestFork, bestChild } = tree;
    let written = tree.paths.length;
    let childCount = children.count;

    for (let index = tree.visited; index < end; index++) {
      const lastStep = moves[index] & 3;
      let fork = depth - 1;
      for (const parent = moves[index] >> 2; parentsRead <= parent; parentsRead++) {
        const parentFork = parentForks[parentsRead];
        fork = Math.min(fork, parentFork);
        for (let at = (parentFork + 1) | 0; at < depth; at = (at + 1) | 0) {
          wanted[at] = parentSquares[squaresRead];
          squaresRead = (squaresRead + 1) | 0;
        }
      }
      if (depth > 0) wanted[depth] = wanted[depth - 1] + strides[lastStep];
      if (index === 0) fork = tree.trunk;
      else lowestFork = Math.min(lowestFork, fork);
      forks[index] = fork;

      // Undo moves back to where the two paths fork, and then make the moves of the new path.
      let blank = taken[takenDepth];
      while (takenDepth > fork) {
        takenDepth = (takenDepth - 1) | 0;
        const square = taken[takenDepth];
        const tile = tiles[square];
        tiles[blank] = tile;
        squares[tile] = blank;
        blank = square;
      }
      while (takenDepth < depth) {
        takenDepth = (takenDepth + 1) | 0;
        const square = wanted[takenDepth];
        const tile = tiles[square];
        tiles[blank] = tile;
        squares[tile] = blank;
        taken[takenDepth] = pathSquares[written] = blank = square;
        written = (written + 1) | 0;
      }
      tiles[blank] = NO_TILE;

      // Try the three steps that do not undo the last one. The root has no last step, so it tries
      // all four.
      for (let turn = depth > 0 ? 3 : 2; turn < 6; turn++) {
        const step = (lastStep + turn) & 3;
        const square = (blank + strides[step]) | 0;
        const tile = tiles[square];
        if (tile === NO_TILE) continue;
        tiles[square] = NO_TILE;
        const score = (scores[index] + change(tile, square, blank, step)) | 0;
        tiles[square] = tile;
        bestChild = Math.min(bestChild, score);
        childMoves[childCount] = (index << 2) | step;
        childScores[childCount] = score;
        childHashes[childCount] =
          hashes[index] + Math.imul(1 - (step & 2), keys[tile * 2 + (step & 1)]);
        childCount = (childCount + 1) | 0;
      }
    }

    tree.visited = end;
    tree.takenDepth = takenDepth;
    tree.parentsRead = parentsRead;
    tree.squaresRead = squaresRead;
    tree.lowestFork = lowestFork;
    tree.bestChild = bestChild;
    tree.paths.length = written;
    children.count = childCount;
  };

  return (tree, guide, end) => {
    if (guide !== loaded) tables.copyFrom((loaded = guide));
    tiles.set(tree.tiles);
    squares.set(tree.squares);
    walk(tree, end);
    tree.tiles.set(tiles);
    tree.squares.set(squares);
  };
}
