import { IllegalArgumentError } from '../../engine/errors';

/** A row of plain numbers counts 1, and 5 MB of 3×3 boards fit. */
const MOST_EFFORT = 900_000;

/** Keeps any text quick to read. It counts work and not time, so that a refusal repeats. */
export class Effort {
  private spent = 0;

  spend(amount: number, line: number): void {
    if ((this.spent += amount) > MOST_EFFORT) throw tooMuch(line);
  }
}

export function tooMuch(line: number): IllegalArgumentError {
  return new IllegalArgumentError(
    `The text holds more than Fifteen reads at once. Split it before line ${line}.`,
  );
}
