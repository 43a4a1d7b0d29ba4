import { counted } from '../../engine/words';
import type { GameView } from '../../protocol';
import { request } from '../connection';
import { definitions, element, setText } from '../dom';

/** The facts of a loaded position, folded away until someone wants them. */
export class Working {
  private readonly list = element('dl', { tabindex: '0', 'aria-label': 'The starting position' });
  private readonly shortest = element('dd');
  readonly root = element(
    'details',
    { class: 'working' },
    element('summary', {}, 'Explain the starting position'),
    this.list,
  );
  private gameId?: string;

  constructor() {
    this.root.addEventListener('toggle', () =>
      request(this.root.open ? 'explain' : 'stopExplaining'),
    );
  }

  draw(game: GameView): void {
    setText(this.shortest, describeShortest(game));
    if (this.gameId === game.id) return;
    this.gameId = game.id;
    this.root.hidden = !game.facts;
    if (!game.facts) return;
    if (this.root.open) request('explain');
    const last = element('div', {}, element('dt', {}, 'Shortest solution'), this.shortest);
    this.list.replaceChildren(...definitions(game.facts), last);
  }
}

function describeShortest({ solvable, shortest, bounds }: GameView): string {
  if (!solvable) return 'there is none';
  if (shortest !== undefined) return counted(shortest, 'move');
  return bounds ? `between ${bounds.atLeast} and ${counted(bounds.atMost, 'move')}` : 'searching…';
}
