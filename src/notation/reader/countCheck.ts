import { counted } from '../../engine/words';
import { formatSize } from '../size';
import type { Entry } from './goals';
import type { Guess } from './guess';
import { refusal } from './problem';

/** A number above boards that does not fit them is the sign of a file that has lost some. */
export class CountCheck {
  private count: Guess['count'];
  private from = 0;
  private ordinal = 0;

  /** @param perCase How many boards count as one. */
  constructor(
    private readonly entries: Entry[],
    private readonly perCase: number,
  ) {}

  /** Judges the boards since the last header, and goes on with those under the next. */
  restart(next?: Guess): void {
    const { count, entries, from } = this;
    const found = count ? entries.slice(from).filter((entry) => 'line' in entry) : [];
    const sound = found.find((entry) => 'board' in entry);
    const cases = found.length / this.perCase;
    const number = count?.tiles[0];
    if (count && sound && number !== cases && !(number === this.ordinal && cases === 1)) {
      const boards = `${counted(found.length, 'board')}, of ${formatSize(sound.board)}`;
      const cause = `${count.words[0]} is neither the size nor the number of what follows: ${boards}.`;
      entries.splice(from, found.length === 1 ? Infinity : 0, refusal(count.line, cause));
    }
    [this.count, this.from] = [next?.count, entries.length];
    this.ordinal++;
  }
}
