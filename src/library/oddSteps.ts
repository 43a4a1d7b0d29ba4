// A program may have a word of its own for a direction, such as `bottom`. To skip such a step would
// leave another path, so it is found by how it is written, and not by what it means.

import { PATH_WORDS } from '../notation/answer/roles';
import type { Statement } from '../notation/answer/statements';
import { loneMove } from '../notation/moveWords';

/** Words that often stand before or after the steps, and are none. */
const TITLE = new RegExp(
  `^(?:${PATH_WORDS}|start|begin|init\\w*|root|none|null|nil|goal|end|stop|done|finish\\w*|found|` +
    'solv\\w+|success\\w*|ok|yes|true|easy|medium|hard|\\w*fs|ids|ucs|astar|greedy|manhattan|hamming)$',
  'i',
);

/** Tells whether a line is written like these steps, with another word for the direction. */
export function likenessTo(steps: readonly Statement[]): (other: Statement) => boolean {
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const model = wordsOf(last);
  const at = model.findIndex(loneMove);
  const spacing = steps.length > 1 ? steps[1].line - first.line : Infinity;
  return (other) => {
    const words = at < 0 ? [] : wordsOf(other);
    // A word alone may be any title, so it counts only where the next step would stand.
    const isAlone = words.length === 1;
    const fits = isAlone
      ? other.line >= first.line - spacing && other.line <= last.line + spacing
      : words.length > 1 && words.toSpliced(at, 1).join() === model.toSpliced(at, 1).join();
    const word = words.at(isAlone ? 0 : at) ?? '';
    return fits && caseOf(word) === caseOf(model[at]) && !TITLE.test(word);
  };
}

/** All numbers are alike, and a mark that ends a title or a sentence stays with its word. */
function wordsOf({ text }: Statement): string[] {
  return text.replace(/[\d.]*\d/g, '0').match(/\p{L}+[:!*]?|0/gu) ?? [];
}

/** `A`, `AA`, `Aa` or `aa`, which also tells a letter from a word, and then any mark. */
function caseOf(word: string): string {
  return word
    .replace(/(?<=..)\p{L}+/u, '')
    .replace(/\p{L}/gu, (it) => (/\p{Lu}/u.test(it) ? 'A' : 'a'));
}
