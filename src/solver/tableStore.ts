import { CLASSIC_SIZE, type Size, isSameSize } from '../engine/board';
import { buildAutomaton } from './exact/duplicates';
import { MAX_PATTERN_CELLS } from './exact/patternSpace';
import { patternTables } from './exact/patterns';
import type { Tables } from './exact/prover';
import { parseTableFile } from './tableFile';
import { MILLISECOND, type Work, shared } from './work';

/** Deep enough for the paths round a square, and quick enough to make when needed. */
const SHALLOW_DUPLICATE_DEPTH = 6;

export type TableSource = () => Work<Tables>;

/** Reads or builds each size's tables when they are first needed, and keeps them. */
export class TableStore {
  /** For a search without patterns, which suits any size. */
  readonly plain: TableSource = shared(plainTables());
  private classic?: Promise<TableSource>;
  private readonly built = new Map<string, TableSource>();

  constructor(private readonly readFile: () => Promise<Uint8Array>) {}

  async bestFor({ width, height }: Size): Promise<TableSource> {
    if (width * height > MAX_PATTERN_CELLS) return this.plain;
    if (isSameSize({ width, height }, CLASSIC_SIZE)) return this.readClassic();
    const name = `${width}x${height}`;
    const source = this.built.get(name) ?? shared(this.build({ width, height }));
    this.built.set(name, source);
    return source;
  }

  private async readClassic(): Promise<TableSource> {
    try {
      return await (this.classic ??= this.readFile().then((file) => shared(parseTableFile(file))));
    } catch (error) {
      this.classic = undefined; // The next request tries again.
      throw error;
    }
  }

  private *build(size: Size): Work<Tables> {
    const { automaton } = yield* this.plain();
    return { automaton, patterns: yield* patternTables(size) };
  }
}

function* plainTables(): Work<Tables> {
  const automaton = buildAutomaton(SHALLOW_DUPLICATE_DEPTH);
  yield 5 * MILLISECOND;
  return { automaton };
}
