import type { Board } from '../../engine/board';
import { counted } from '../../engine/words';
import { explain } from '../../notation/explain';
import type { PlayView } from '../../protocol/play';
import { request } from '../connection';
import { definitions, element, setText } from '../dom';

/** The facts of a loaded position, folded away until someone wants them. */
export class Explanation {
  private readonly list = element('dl', { tabindex: '0', 'aria-label': 'The starting position' });
  private readonly shortest = element('dd');
  readonly root = element(
    'details',
    { class: 'working' },
    element('summary', {}, 'Explain the starting position'),
    this.list,
  );
  private epoch?: number;

  constructor(redraw: () => void) {
    this.root.addEventListener('toggle', redraw);
    this.root.addEventListener('toggle', () =>
      request(this.root.open ? 'explain' : 'stopExplaining'),
    );
  }

  /** Returns the tiles to mark on the board. */
  draw(view: PlayView, board: Board): number[] {
    this.drawFacts(view);
    return board.tiles.slice(0, 0);
  }

  private drawFacts(view: PlayView): void {
    const { epoch, explains, goal } = view.game;
    setText(this.shortest, describeShortest(view));
    if (this.epoch === epoch) return;
    this.epoch = epoch;
    this.root.hidden = !explains;
    if (this.root.open) request(explains ? 'explain' : 'stopExplaining');
    if (!explains) return;
    const last = element('div', {}, element('dt', {}, 'Shortest solution'), this.shortest);
    this.list.replaceChildren(...definitions(explain(explains, goal)), last);
  }
}

function describeShortest({ game, appraisal: { bounds } }: PlayView): string {
  if (!game.solvable) return 'there is none';
  if (bounds && bounds.atLeast === bounds.atMost) return counted(bounds.atMost, 'move');
  return bounds ? `between ${bounds.atLeast} and ${counted(bounds.atMost, 'move')}` : 'searching…';
}
