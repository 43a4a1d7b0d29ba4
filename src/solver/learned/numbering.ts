/** Gives the number of the feature for up to three vectors. Each is clipped to its radius. */
type Family = (
  ax: number,
  ay: number,
  bx?: number,
  by?: number,
  cx?: number,
  cy?: number,
) => number;

interface FamilyRules {
  /** Whether the first vector can occur. */
  readonly occurs?: (x: number, y: number) => boolean;
  /**
   * Whether the feature stays the same when its direction is reversed and its two tiles are
   * swapped.
   */
  readonly isMutual?: boolean;
}

/** Numbers features from 0. Those that a flip or a quarter turn makes equal share a number. */
export class Numbering {
  count = 0;

  /** Reserves `length` numbers, and returns the first. */
  take(length = 1): number {
    return (this.count += length) - length;
  }

  family([a, b = 0, c = 0]: number[], { occurs, isMutual }: FamilyRules = {}): Family {
    const radii = [a, a, b, b, c, c];
    const indexOf: Family = (ax, ay, bx = 0, by = 0, cx = 0, cy = 0) =>
      append(append(append(0, ax, ay, a), bx, by, b), cx, cy, c);
    const numbers = new Int16Array(indexOf(a, a, b, b, c, c) + 1).fill(-1);
    for (let index = 0; index < numbers.length; index++) {
      if (numbers[index] >= 0) continue;
      const [ax, ay, bx, by, cx, cy] = coordinatesOf(index, radii);
      if (occurs && !occurs(ax, ay)) {
        index = indexOf(ax, ay, b, b, c, c);
        continue;
      }
      const number = this.take();
      for (const x of [1, -1]) {
        for (const y of [1, -1]) {
          numbers[indexOf(x * ax, y * ay, x * bx, y * by, x * cx, y * cy)] = number;
          numbers[indexOf(y * ay, x * ax, y * by, x * bx, y * cy, x * cx)] = number;
          if (!isMutual) continue;
          numbers[indexOf(-x * ax, -y * ay, x * cx, y * cy, x * bx, y * by)] = number;
          numbers[indexOf(-y * ay, -x * ax, y * cy, x * cx, y * by, x * bx)] = number;
        }
      }
    }
    return (ax, ay, bx, by, cx, cy) => numbers[indexOf(ax, ay, bx, by, cx, cy)];
  }
}

/** Adds a clipped vector to the end of an index. */
export function append(index: number, x: number, y: number, radius: number): number {
  const side = 2 * radius + 1;
  const column = Math.max(-radius, Math.min(radius, x)) + radius;
  const row = Math.max(-radius, Math.min(radius, y)) + radius;
  return (index * side + column) * side + row;
}

function coordinatesOf(index: number, radii: number[]): number[] {
  const coordinates = [...radii];
  for (let place = radii.length - 1, rest = index; place >= 0; place--) {
    const side = 2 * radii[place] + 1;
    coordinates[place] = (rest % side) - radii[place];
    rest = Math.floor(rest / side);
  }
  return coordinates;
}
