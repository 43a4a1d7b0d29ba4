// How effort is shared between finding a short solution and proving that none is shorter.

import { CLASSIC_SIZE, type Size, isSameSize } from '../engine/board';
import { shorten } from './approximate/shorten';
import type { Bounds } from './bounds';
import { MAX_PATTERN_CELLS } from './exact/patternSpace';
import { type NodeCounter, prove } from './exact/prover';
import type { Puzzle } from './puzzle';
import type { SearchSource } from './tableStore';
import { MILLISECOND, type Work, runFor } from './work';

/** What the searches for one size draw on. */
export interface Tools {
  readonly plainSearch: SearchSource;
  readonly bestSearch: SearchSource;
  readonly counter: NodeCounter;
}

/** Most proofs take less than any beam would, so a beam runs only once the proof has dragged on. */
const ROUNDS = [
  { proof: 20 * MILLISECOND, beamWidth: 100 },
  { proof: 80 * MILLISECOND, beamWidth: 2000 },
  { proof: 300 * MILLISECOND, beamWidth: 10_000 },
  { proof: 2000 * MILLISECOND, beamWidth: 30_000 },
];
const MIN_BEAM_WIDTH = 30;
const MAX_BEAM_WIDTH = 10_000;
/** How many positions the wide beams of one board should keep in all. */
const BEAM_POSITIONS = 1_000_000;
const GLANCE = 10 * MILLISECOND;
const BRIEF_PROOF = 30 * MILLISECOND;
const LONG_PROOF = 1200 * MILLISECOND;

/** Whether any position of the size can be proven, given the time. */
export function isAlwaysProvable(size: Size): boolean {
  return isSameSize(size, CLASSIC_SIZE) || size.width * size.height <= 12;
}

/** Tightens `bounds` until they meet, or until more work is unlikely to help. */
export function* improve(puzzle: Puzzle, bounds: Bounds, tools: Tools, isEndless: boolean): Work {
  yield* (isAlwaysProvable(puzzle) ? proofFirst : beamsFirst)(puzzle, bounds, tools);
  if (!isEndless) return;
  const proof = proveWith(tools.bestSearch, puzzle, bounds, tools);
  for (let width = 2 * beamWidths(puzzle)[1]; !bounds.isProven && width < 200_000; width *= 2) {
    yield* shorten(puzzle, bounds, width);
    yield* runFor(LONG_PROOF, proof);
  }
  yield* proof;
}

function* proofFirst(puzzle: Puzzle, bounds: Bounds, tools: Tools): Work {
  const proof = proveWith(tools.bestSearch, puzzle, bounds, tools);
  yield* tools.bestSearch(); // Making tables is no sign of a hard position.
  for (const round of ROUNDS) {
    yield* runFor(round.proof, proof);
    if (bounds.isProven) return;
    yield* shorten(puzzle, bounds, round.beamWidth);
  }
  yield* proof;
}

/** A glance for a proof comes before each beam, in case the goal is near. */
function* beamsFirst(puzzle: Puzzle, bounds: Bounds, tools: Tools): Work {
  const plainProof = proveWith(tools.plainSearch, puzzle, bounds, tools);
  yield* runFor(GLANCE, plainProof);
  for (const width of beamWidths(puzzle)) {
    if (bounds.isProven) return;
    yield* shorten(puzzle, bounds, width);
    yield* runFor(GLANCE, plainProof);
  }
  if (bounds.isProven || puzzle.tiles.length > MAX_PATTERN_CELLS) return;
  yield* runFor(LONG_PROOF, proveWith(tools.bestSearch, puzzle, bounds, tools));
}

/** For bounds whose solution is already as good as `improve` would make it. */
export function* confirm(puzzle: Puzzle, bounds: Bounds, tools: Tools): Work {
  const budget = isAlwaysProvable(puzzle) ? Infinity : BRIEF_PROOF;
  yield* runFor(budget, proveWith(tools.bestSearch, puzzle, bounds, tools));
}

/** A narrow beam for an early answer, then the widest that the size has time for. */
export function beamWidths({ width, height }: Size): [narrow: number, wide: number] {
  // A solution has roughly this many moves, and each is one layer of a beam.
  const layers = (width * height * (width + height)) / 2;
  const wide = Math.min(MAX_BEAM_WIDTH, Math.round(BEAM_POSITIONS / layers));
  return [Math.max(MIN_BEAM_WIDTH, Math.round(wide / 30)), wide];
}

function* proveWith(source: SearchSource, puzzle: Puzzle, bounds: Bounds, tools: Tools): Work {
  yield* prove(puzzle, bounds, yield* source(), tools.counter);
}
