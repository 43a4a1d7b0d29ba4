// How effort is shared between finding a short solution and proving that none is shorter.

import { CLASSIC_SIZE, type Size, isSameSize } from '../engine/board';
import { MAX_WIDTH, shortenStretch, widthFor } from './approximate/shorten';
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

/** Some effort on the proof, and then beams that keep so many positions in all. */
interface Round {
  readonly proof: number;
  readonly positions: number;
}

/** Most proofs take less than any beam would, so a beam runs only once the proof has dragged on. */
const PROOF_FIRST: Round[] = [
  { proof: 50 * MILLISECOND, positions: 8000 },
  { proof: 50 * MILLISECOND, positions: 70_000 },
  { proof: 100 * MILLISECOND, positions: 500_000 },
  { proof: 800 * MILLISECOND, positions: 2_500_000 },
  { proof: 800 * MILLISECOND, positions: 10_000_000 },
  { proof: 10_000 * MILLISECOND, positions: 30_000_000 },
];
/** The beams of the first second. Each later one is GROWTH times the one before. */
const FIRST_POSITIONS = [20_000, 100_000, 400_000, 1_300_000];
/** Boards with tables keep that time for a proof. Those that go by rows gain little from each step. */
const FIRST_POSITIONS_WITH_TABLES = [20_000, 200_000];
const FIRST_POSITIONS_BY_ROWS = [20_000, 1_500_000];
const MAX_WHOLE_CELLS = 100;
const GROWTH = 3;
const GLANCE = 10 * MILLISECOND;
const BRIEF_PROOF = 30 * MILLISECOND;
const LONG_PROOF = 1200 * MILLISECOND;
/** With bounds this close, a proof may be within reach on any board. */
const NARROW_GAP = 10;

/** Whether any position of the size can be proven, given the time. */
export function isAlwaysProvable(size: Size): boolean {
  return isSameSize(size, CLASSIC_SIZE) || size.width * size.height <= 12;
}

/** Tightens `bounds` until they meet. On a board where they may never, it ends unless `isEndless`. */
export function improve(puzzle: Puzzle, bounds: Bounds, tools: Tools, isEndless: boolean): Work {
  return isAlwaysProvable(puzzle)
    ? proofFirst(puzzle, bounds, tools)
    : beamsFirst(puzzle, bounds, tools, isEndless);
}

function* proofFirst(puzzle: Puzzle, bounds: Bounds, tools: Tools): Work {
  const proof = proveWith(tools.bestSearch, puzzle, bounds, tools);
  const beams = new Beams(puzzle, bounds);
  yield* tools.bestSearch(); // Making tables is no sign of a hard position.
  for (const round of PROOF_FIRST) {
    yield* runFor(round.proof, proof);
    // The search for the last length that is open will settle it.
    if (bounds.gap > 2) yield* beams.run(round.positions);
  }
  yield* proof;
}

/** A glance for a proof comes before each beam, in case the goal is near. */
function* beamsFirst(puzzle: Puzzle, bounds: Bounds, tools: Tools, isEndless: boolean): Work {
  const hasTables = puzzle.tiles.length <= MAX_PATTERN_CELLS;
  const beams = new Beams(puzzle, bounds);
  let proof = proveWith(tools.plainSearch, puzzle, bounds, tools);
  let positions = 0;
  for (positions of firstPositionsFor(puzzle.tiles.length)) {
    yield* runFor(GLANCE, proof);
    yield* beams.run(positions);
  }
  if (bounds.isProven) return;
  if (hasTables) proof = proveWith(tools.bestSearch, puzzle, bounds, tools);
  yield* runFor(hasTables ? LONG_PROOF : GLANCE, proof);
  while (isEndless && !bounds.isProven) {
    positions = Math.min(GROWTH * positions, MAX_WIDTH * bounds.path.length);
    yield* beams.run(positions);
    // In effort, this is about twice the beams' or a sixtieth.
    yield* runFor(positions * (hasTables || bounds.gap <= NARROW_GAP ? 12 : 0.1), proof);
  }
}

function firstPositionsFor(cells: number): number[] {
  if (cells <= MAX_PATTERN_CELLS) return FIRST_POSITIONS_WITH_TABLES;
  return cells <= MAX_WHOLE_CELLS ? FIRST_POSITIONS : FIRST_POSITIONS_BY_ROWS;
}

/** Runs ever wider beams, backwards and forwards by turns. At the widest, it tries stretches. */
class Beams {
  private runs = 0;
  private widestRuns = 0;
  private width = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly bounds: Bounds,
  ) {}

  *run(positions: number): Work {
    const { puzzle, bounds } = this;
    const isBackwards = this.runs++ % 2 === 0;
    const width = widthFor(puzzle, bounds, positions);
    if (width === MAX_WIDTH) this.widestRuns++;
    else if (width < 2 * this.width) return;
    if (bounds.isProven) return;
    this.width = width;
    const [from, to] = stretchOf(bounds.path.length, Math.max(0, this.widestRuns - 2));
    yield* shortenStretch(puzzle, bounds, width, isBackwards ? to : from, isBackwards ? from : to);
  }
}

/** All of a solution for 0, and else at least its middle third, cut differently each time. */
function stretchOf(length: number, variant: number): [from: number, to: number] {
  const cut = (irrational: number): number =>
    Math.floor((((variant * irrational) % 1) * length) / 3);
  return [cut(Math.SQRT2), length - cut(Math.E)];
}

/** For bounds whose solution is already as good as `improve` would make it. */
export function* confirm(puzzle: Puzzle, bounds: Bounds, tools: Tools): Work {
  const budget = isAlwaysProvable(puzzle) ? Infinity : BRIEF_PROOF;
  yield* runFor(budget, proveWith(tools.bestSearch, puzzle, bounds, tools));
}

function* proveWith(source: SearchSource, puzzle: Puzzle, bounds: Bounds, tools: Tools): Work {
  yield* prove(puzzle, bounds, yield* source(), tools.counter);
}
