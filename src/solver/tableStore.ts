import { CLASSIC_SIZE, type Size, isSameSize } from '../engine/board';
import { ConflictSearch } from './exact/conflictSearch';
import { type Automaton, buildAutomaton } from './exact/duplicates';
import { patternSearches } from './exact/patternSearch';
import { MAX_PATTERN_CELLS } from './exact/patternSpace';
import { createDatabase } from './exact/patterns';
import type { SearchMaker } from './exact/search';
import { parseTableFile } from './tableFile';
import { MILLISECOND, type Work, shared } from './work';

/** This depth catches the duplicate paths round a 2×2 square, and is quick to build at run time. */
const SHALLOW_DUPLICATE_DEPTH = 6;

/**
 * Builds whatever tables a kind of search still needs, and then returns the maker of such searches.
 */
export type SearchSource = () => Work<SearchMaker>;

/** Reads or builds each size's tables when they are first needed, and keeps them. */
export class TableStore {
  private readonly duplicates = shared(shallowAutomaton());
  private readonly built = new Map<string, SearchSource>();
  private reading?: Promise<Uint8Array>;
  private classic?: SearchSource;
  /** The search without patterns. */
  readonly plain: SearchSource = shared(this.buildPlain());

  constructor(private readonly readFile: () => Promise<Uint8Array>) {}

  async bestFor(size: Size): Promise<SearchSource> {
    if (!isSameSize(size, CLASSIC_SIZE)) return this.builtFor(size);
    if (this.classic) return this.classic;
    try {
      const file = await (this.reading ??= this.readFile());
      return this.bestForNow(size, () => file);
    } finally {
      this.reading = undefined; // After a failure, the next request tries again.
    }
  }

  bestForNow(size: Size, readFileNow: () => Uint8Array): SearchSource {
    if (!isSameSize(size, CLASSIC_SIZE)) return this.builtFor(size);
    return (this.classic ??= shared(parseTableFile(readFileNow())));
  }

  private builtFor({ width, height }: Size): SearchSource {
    if (width * height > MAX_PATTERN_CELLS) return this.plain;
    const name = `${width}x${height}`;
    const source = this.built.get(name) ?? shared(this.build({ width, height }));
    this.built.set(name, source);
    return source;
  }

  private *build(size: Size): Work<SearchMaker> {
    return patternSearches(yield* createDatabase(size), yield* this.duplicates());
  }

  private *buildPlain(): Work<SearchMaker> {
    const duplicates = yield* this.duplicates();
    return (puzzle) => new ConflictSearch(puzzle, duplicates);
  }
}

function* shallowAutomaton(): Work<Automaton> {
  const automaton = buildAutomaton(SHALLOW_DUPLICATE_DEPTH);
  yield 5 * MILLISECOND;
  return automaton;
}
