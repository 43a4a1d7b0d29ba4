import { formatTime } from '../../notation/time';
import type { AnalysisState, ReplayState } from '../../protocol/replay';
import { describeMove } from '../board/boardView';
import { host, request } from '../connection';
import { element, setText, textButton } from '../dom';
import { pageHeader } from '../pageHeader';
import { Plot } from '../plot';
import { describeDistance, distancePlot, plotSpan, summarise } from './distances';
import { splitsSection } from './splits';
import { SteppingPage } from './steppingPage';

/** A review: a board that follows a game, beside its splits and its distances. */
export class ReplayPage extends SteppingPage {
  private readonly plot = new Plot();
  private readonly needle = element('div', { class: 'needle' });
  private readonly summary = element('p', { class: 'summary', role: 'status' }, 'Reviewing…');
  private readonly cancel = textButton('Cancel', () => request('cancelReview'));
  private readonly lookHarder = textButton('Look harder', () => request('lookHarder'));
  private analysis?: AnalysisState;

  constructor(state: ReplayState) {
    super(state.line);
    const practise = (moves: number): void => host.postMessage({ type: 'practise', moves });
    this.lookHarder.hidden = true;
    this.plot.root.hidden = true;
    this.root.append(
      pageHeader('Review', this.playFromHere),
      this.position,
      element(
        'div',
        { class: 'findings' },
        ...splitsSection(state.line, practise),
        element('div', { class: 'finding' }, this.summary, this.lookHarder, this.cancel),
        this.plot.root,
      ),
    );
    this.plot.area.append(this.needle);
    this.plot.area.addEventListener('pointerdown', (event) => {
      this.plot.area.setPointerCapture(event.pointerId);
      this.scrubTo(event);
    });
    this.plot.area.addEventListener(
      'pointermove',
      (event) => event.buttons === 1 && this.scrubTo(event),
    );
    this.scrubber.seek(state.moves);
  }

  update(analysis: AnalysisState): void {
    this.analysis = analysis.upperBounds.length > 0 ? analysis : undefined;
    const hadFocus = [this.cancel, this.lookHarder].find((button) => button.matches(':focus'));
    this.cancel.hidden = analysis.search !== 'working';
    this.lookHarder.hidden = !analysis.canLookHarder;
    if (hadFocus?.hidden) this.focus();
    this.summary.ariaBusy = String(analysis.search === 'working');
    setText(this.summary, summarise(analysis, this.line));
    this.plot.root.hidden = !this.analysis;
    if (this.analysis) this.plot.draw(distancePlot(analysis, this.line));
    this.draw();
  }

  protected onSeek(): void {
    host.postMessage({ type: 'seek', moves: this.scrubber.moves });
    this.draw();
  }

  private scrubTo({ clientX }: PointerEvent): void {
    if (!this.analysis) return;
    const { left, width } = this.plot.area.getBoundingClientRect();
    this.scrubber.seek(Math.round(((clientX - left) / width) * plotSpan(this.analysis)));
  }

  private draw(): void {
    const { analysis, line } = this;
    const { board, moves } = this.scrubber;
    const best = analysis?.bestTiles[moves];
    const next = line.tiles.at(moves);
    const isProven = analysis?.upperBounds[moves] === analysis?.lowerBounds[moves];
    const words = [
      [
        `Move ${moves} of ${line.tiles.length}`,
        formatTime(line.times[moves - 1] ?? 0, 1),
        analysis && (best ? `${describeDistance(analysis, moves)} to go` : 'solved'),
      ],
      [
        next && `Next: ${describeMove(board, next)}`,
        best && `${isProven ? 'Best' : 'Best known'}: ${describeMove(board, best)}`,
      ],
    ].map((parts) => parts.filter(Boolean).join(' · '));
    this.drawPosition(words);
    this.board.mark(best);
    if (analysis) this.needle.style.left = `${(100 * moves) / plotSpan(analysis)}%`;
  }
}
