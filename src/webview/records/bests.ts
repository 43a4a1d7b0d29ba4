import { formatMeasure } from '../../game/averageText';
import type { RecordsState } from '../../protocol/records';
import { host } from '../connection';
import { element, icon } from '../dom';

type Best = RecordsState['bests'][number];

const TITLES: Record<string, string> = {
  time: 'Best time',
  moves: 'Fewest moves',
  tps: 'Best tiles/s',
};

function titleOfBest({ name }: Best): string {
  return TITLES[name] ?? `Best ${name}`;
}

/** For a `dl`. An average opens the game that completed it. */
export function bestCard(best: Best): HTMLElement {
  const { name, value, gameId, current } = best;
  const isAverage = !(name in TITLES);
  const text = formatMeasure(value, name === 'moves' || name === 'tps' ? name : 'time');
  const title = `${titleOfBest(best)}, ${text}: review ${isAverage ? 'its last' : 'the'} game`;
  const attributes = { title, 'aria-label': title, 'data-key': `best ${name}` };
  const button = element('button', attributes, text, icon('graph-line'));
  button.addEventListener('click', () => host.postMessage({ type: 'reviewRecord', gameId }));
  return element(
    'div',
    {},
    element('dt', {}, titleOfBest(best)),
    element('dd', {}, button),
    ...(isAverage ? [element('dd', {}, `Current ${formatMeasure(current, 'time')}`)] : []),
  );
}
