import { counted } from '../../engine/words';
import type { GameView } from '../../protocol';
import { definitions, element } from '../dom';
import { request } from '../connection';

/** The facts of a loaded position, folded away until someone wants them. */
export class Working {
  private readonly list = element('dl', { tabindex: '0', 'aria-label': 'The starting position' });
  readonly root = element(
    'details',
    { class: 'working' },
    element('summary', {}, 'Explain the starting position'),
    this.list,
  );
  private drawn = '';

  constructor() {
    this.root.addEventListener('toggle', () => this.root.open && request('explain'));
  }

  draw({ id, facts, shortest, solvable }: GameView): void {
    if (this.drawn === `${id} ${shortest}`) return;
    this.drawn = `${id} ${shortest}`;
    this.root.hidden = !facts;
    if (!facts) return;
    if (this.root.open && shortest === undefined) request('explain');
    const length = shortest === undefined ? 'not proven yet' : counted(shortest, 'move');
    const verdict = { name: 'Shortest solution', value: solvable ? length : 'there is none' };
    this.list.replaceChildren(...definitions([...facts, verdict]));
  }
}
