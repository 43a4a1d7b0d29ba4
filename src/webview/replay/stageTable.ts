import { type LineOfPlay, type ReviewedStage, movesLost } from '../../game/analysis';
import { formatTime } from '../../notation/time';
import { setProperties } from '../board/style';
import { element, setAvailable, setText, table, textButton } from '../dom';

/** What the player can do with a stage, which is given by its index. */
export interface StageActions {
  /** Steps to the place where the player left the stage's shortest way. */
  readonly visit: (stage: number) => void;
  readonly watch: (stage: number) => void;
  readonly drill: (stage: number) => void;
}

/** Each stage's moves beside its shortest way. Rows are made once, so that they keep the focus. */
export class StageTable {
  private readonly body = element('tbody');
  readonly root = element(
    'div',
    { class: 'splits', hidden: '' },
    table('Stages', ['Stage', 'Time', 'Moves', 'Shortest', 'Lost', 'Actions'], this.body),
  );
  private rows: StageRow[] = [];

  constructor(
    private readonly line: LineOfPlay,
    private readonly actions: StageActions,
  ) {}

  draw(stages: readonly ReviewedStage[], blamed: ReviewedStage | undefined): void {
    this.root.hidden = stages.length === 0;
    if (this.rows.length !== stages.length) {
      this.rows = stages.map((stage, index) => new StageRow(this.line, stage, index, this.actions));
      this.body.replaceChildren(...this.rows.map(({ root }) => root));
    }
    const longest = Math.max(...stages.map(({ from, to }) => to - from));
    stages.forEach((stage, index) => this.rows[index].draw(stage, longest, stage === blamed));
  }
}

class StageRow {
  readonly root = element('tr');
  private readonly shortest = element('td');
  private readonly lost = element('td', { class: 'lost' });
  private readonly buttons: HTMLButtonElement[];

  constructor({ times }: LineOfPlay, stage: ReviewedStage, index: number, actions: StageActions) {
    const { name, from, to, isDone } = stage;
    const visit = element('button', { title: 'Step through this stage' }, name);
    visit.addEventListener('click', () => actions.visit(index));
    this.buttons = [
      textButton('Watch', () => actions.watch(index)),
      textButton('Drill', () => actions.drill(index)),
    ];
    for (const button of this.buttons) button.ariaLabel = `${button.textContent} ${name}`;
    const bar = element('div', { class: 'bar' }, element('span'), element('span'));
    this.root.append(
      element('td', {}, visit, isDone ? '' : ', so far', bar),
      element('td', {}, formatTime(times[to - 1] - (times[from - 1] ?? 0), 1)),
      element('td', {}, String(to - from)),
      this.shortest,
      this.lost,
      element('td', {}, ...this.buttons),
    );
  }

  draw(stage: ReviewedStage, longest: number, isBlamed: boolean): void {
    const { from, to, shortest } = stage;
    const lost = movesLost(stage);
    this.root.classList.toggle('blamed', isBlamed);
    setText(this.shortest, shortest ? `${shortest.way.length}${shortest.optimal ? '' : '*'}` : '…');
    setText(this.lost, shortest ? String(lost) : '…');
    // An unfinished stage can have lost more moves than it has made, since they must be taken back.
    const wasted = Math.min(lost, to - from);
    setProperties(this.root, {
      'needed-share': (to - from - wasted) / longest,
      'lost-share': wasted / longest,
    });
    for (const button of this.buttons) setAvailable(button, shortest !== undefined);
  }
}
