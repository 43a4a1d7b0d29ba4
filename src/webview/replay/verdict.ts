import type { LineOfPlay, ReviewedStage } from '../../game/analysis';
import { element, setText, textButton } from '../dom';
import type { StageActions } from './stageTable';
import { type VerdictWords, verdictWords } from './words';

const WAITING = { headline: 'Reviewing…', detail: 'Finding the shortest way for each stage.' };
const CANCELLED = { headline: 'Cancelled', detail: 'Not every stage has its shortest way yet.' };

/** The one finding of a review, and what the player can do about it. */
export class VerdictCard {
  private readonly headline = element('h2');
  private readonly detail = element('p');
  private readonly buttons: HTMLElement;
  readonly root = element('section', { class: 'verdict' });
  /** Undefined while the review is still under way. */
  words?: VerdictWords;
  private blamedIndex = 0;

  constructor(
    private readonly line: LineOfPlay,
    actions: StageActions,
  ) {
    this.buttons = element(
      'div',
      { class: 'offers' },
      textButton('Watch', () => actions.watch(this.blamedIndex), 'primary'),
      textButton('Drill this stage', () => actions.drill(this.blamedIndex)),
      textButton('See where you strayed', () => actions.visit(this.blamedIndex), 'link'),
    );
    this.root.append(element('div', {}, this.headline, this.detail), this.buttons);
    this.drawWaiting(false);
  }

  drawWaiting(isCancelled: boolean): void {
    this.buttons.hidden = true;
    this.words = isCancelled ? CANCELLED : undefined;
    this.drawWords();
  }

  draw(stages: readonly ReviewedStage[], blamed: ReviewedStage | undefined): void {
    this.words = verdictWords(this.line, stages, blamed);
    this.drawWords();
    this.buttons.hidden = !blamed;
    if (blamed) this.blamedIndex = stages.indexOf(blamed);
  }

  private drawWords(): void {
    const { headline, detail } = this.words ?? WAITING;
    setText(this.headline, headline);
    setText(this.detail, detail);
  }
}
