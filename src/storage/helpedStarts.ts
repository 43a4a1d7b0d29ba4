import { seededRandom } from '../engine/random';
import type { Game, Setup, TimeSource } from '../game/game';
import { formatPosition } from '../notation/position';
import type { Files } from './folder';
import type { WriteQueue } from './writeQueue';

/** A larger board has too many positions for a random deal ever to repeat one. */
const MOST_CELLS_DEALT_TWICE = 9;

/**
 * The starting positions with which the player has had help. Help with one try is help with every
 * other try of that position, so it is kept apart from the games: a file each, holding the date.
 */
export class HelpedStarts {
  /** On a full disk, these are nowhere else. */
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

/** A large position is too long for a name. The generator of seeded deals never changes. */
function fileNameOf({ start, goal }: Pick<Setup, 'start' | 'goal'>): string {
  const random = seededRandom(`${formatPosition(start)} ${goal}`);
  return `${random()}-${random()}.txt`;
}
