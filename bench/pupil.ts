import { CLASSIC_SIZE, range } from '../src/engine/board';
import { deal } from '../src/engine/deal';
import { seededRandom } from '../src/engine/random';
import { IDEAS, pupilMoves } from '../test/unit/method/secondCoursePupil';

const DEALS = 5000;

/** Prints the mean moves of a scripted pupil, before the second course and after each lesson. */
export function benchPupil() {
  const random = seededRandom('pupil');
  const starts = range(DEALS).map(() => deal(CLASSIC_SIZE, 'blank-last', random));
  const meanOf = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;
  for (const known of range(IDEAS.length + 1)) {
    const lengths = starts.map((start) => pupilMoves(start, IDEAS.slice(0, known)).length);
    const mean = meanOf(lengths);
    const error = Math.sqrt(meanOf(lengths.map((length) => (length - mean) ** 2)) / DEALS);
    console.log(
      `Pupil with ${known} of the second course's ideas, on ${DEALS} deals: ` +
        `mean ${mean.toFixed(1)} moves, standard error ${error.toFixed(2)}`,
    );
  }
}
