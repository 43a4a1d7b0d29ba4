import { IllegalArgumentError } from '../../src/engine/errors';
import { judge } from '../../src/library/judge';
import { parsePosition } from '../../src/notation/position';
import { readPositions } from '../../src/notation/readPositions';
import { MAX_TEXT_BYTES } from '../../src/notation/text';
import { TEXTS } from './texts';

const [name, share, asAnswer] = process.argv.slice(2);
const text = TEXTS[name].repeat((MAX_TEXT_BYTES * Number(share)) / TEXTS[name].length);
const started = performance.now();
try {
  if (asAnswer) judge(parsePosition('4 1 3/0 2 6/7 5 8'), 'blank-last', text);
  else readPositions(text);
} catch (error) {
  if (!(error instanceof IllegalArgumentError)) throw error;
}
console.log(Math.round(performance.now() - started));
