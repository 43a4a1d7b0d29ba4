import { type LineOfPlay, type ReviewedStage, departureOf } from '../../game/analysis';
import { setProperties } from '../board/style';
import { element } from '../dom';
import { nameOfWay } from './words';

/**
 * A strip under the slider that shows the stages, each with a mark where the player left its
 * shortest way. It is for the eye and the mouse: the table's buttons lead to the same places.
 */
export class Timeline {
  readonly root = element('div', { class: 'timeline', 'aria-hidden': 'true' });

  constructor(
    private readonly line: LineOfPlay,
    private readonly seek: (moves: number) => void,
  ) {}

  draw(stages: readonly ReviewedStage[], blamed: ReviewedStage | undefined): void {
    const total = this.line.tiles.length;
    const parts = stages.flatMap((stage) => {
      const { name, from, to } = stage;
      const span = element('span', {
        class: stage === blamed ? 'span blamed' : 'span',
        title: name,
      });
      setProperties(span, { at: from / total, length: (to - from) / total });
      const departure = departureOf(this.line, stage);
      if (departure === undefined) return [span];
      const title = `${name}: here you left ${nameOfWay(stage)}`;
      const mark = element('span', { class: 'departure', title });
      setProperties(mark, { at: departure / total });
      mark.addEventListener('click', () => this.seek(departure));
      return [span, mark];
    });
    this.root.replaceChildren(...parts);
  }
}
