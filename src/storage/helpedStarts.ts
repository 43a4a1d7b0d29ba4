import { seededRandom } from '../engine/random';
import type { Game, Setup, TimeSource } from '../game/game';
import { formatPosition } from '../notation/position';
import type { Files } from './folder';
import type { WriteQueue } from './writeQueue';

/** Only on a board with at most this many cells is a random deal ever likely to repeat. */
const MOST_CELLS_DEALT_TWICE = 9;

/**
 * The starting positions with which the player has had help. Help in one game also counts for other
 * games from the same start, so it is stored apart from the games. Each position has one file,
 * which holds the date of the help.
 */
export class HelpedStarts {
  /** The dates not yet written, by file name. While the disk is full, they exist only here. */
  private readonly unwritten = new Map<string, string>();

  constructor(
    private readonly files: Files,
    private readonly queue: WriteQueue,
    private readonly time: TimeSource,
  ) {}

  add(setup: Pick<Setup, 'start' | 'goal'>): void {
    const [name, date] = [fileNameOf(setup), this.time.date()];
    this.unwritten.set(name, date);
    this.queue.add(name, async () => {
      await this.files.write(name, date);
      this.unwritten.delete(name);
    });
  }

  async includes({ setup, startedAt }: Pick<Game, 'setup' | 'startedAt'>): Promise<boolean> {
    const name = fileNameOf(setup);
    const helpedAt = this.unwritten.get(name) ?? (await this.files.read(name));
    if (helpedAt === undefined) return false;
    return !(isNewPuzzleEachTime(setup) && Date.parse(helpedAt) < Date.parse(startedAt));
  }
}

/** A position that is loaded again, or is dealt again by chance, starts without the earlier help. */
function isNewPuzzleEachTime({ origin, start }: Setup): boolean {
  if (origin === 'dealt') return start.tiles.length <= MOST_CELLS_DEALT_TWICE;
  return origin === 'loaded' || origin === 'practice';
}

/**
 * A large position is too long for a file's name, so it is hashed. The generator of seeded deals
 * serves as the hash, because its output never changes between releases.
 */
function fileNameOf({ start, goal }: Pick<Setup, 'start' | 'goal'>): string {
  const random = seededRandom(`${formatPosition(start)} ${goal}`);
  return `${random()}-${random()}.txt`;
}
