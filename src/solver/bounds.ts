import { type Path, opposite } from './steps';

/** What is known so far about one position. Searches tighten it from both sides. */
export class Bounds {
  constructor(
    /** The shortest solution found. */
    public path: Path,
    public lower: number,
  ) {}

  get isProven(): boolean {
    return this.lower >= this.path.length;
  }

  get gap(): number {
    return this.path.length - this.lower;
  }

  offer(path: Path): void {
    if (path.length < this.path.length) this.path = path;
  }

  /**
   * The bounds that these imply for the position one move earlier, from which `step` leads here.
   */
  before(step: number): Bounds {
    const isOnTheWay = this.path[0] === opposite(step);
    return new Bounds(isOnTheWay ? this.path.slice(1) : [step, ...this.path], this.lower - 1);
  }
}
