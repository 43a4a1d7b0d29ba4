import { isGameSolved } from '../../engine/goal';
import { formatPosition } from '../../notation/position';
import { formatTime } from '../../notation/time';
import type { AnalysisView, ReplayView } from '../../protocol/replay';
import { BoardView, describeMove } from '../board/boardView';
import { shapePage } from '../board/shape';
import { element, setText, textButton } from '../dom';
import { host, request } from '../connection';
import type { Page } from '../page';
import { pageHeader } from '../pageHeader';
import { Plot } from '../plot';
import { handleStepKey } from '../stepKeys';
import { describeDistance, distancePlot, plotSpan, summarise } from './distances';
import { Scrubber } from './scrubber';
import { splitsSection } from './splits';

/** A review: a board that follows a game, beside its splits and its distances. */
export class ReplayPage implements Page {
  readonly root = element('main', { class: 'sheet replay' });
  private readonly board = new BoardView(false);
  private readonly plot = new Plot();
  private readonly needle = element('div', { class: 'needle' });
  private readonly summary = element('p', { class: 'summary', role: 'status' });
  private readonly readout = element('p', { class: 'readout' });
  private readonly cancel = textButton('Cancel', () => request('cancelReview'));
  private readonly lookHarder = textButton('Look harder', () => request('lookHarder'));
  private readonly playFromHere = textButton('Play from here', () =>
    host.postMessage({ type: 'playFrom', moves: this.scrubber.moves }),
  );
  private readonly scrubber: Scrubber;
  private analysis?: AnalysisView;

  constructor(private readonly view: ReplayView) {
    const { title, line } = view;
    this.scrubber = new Scrubber(line, () => {
      host.postMessage({ type: 'seek', moves: this.scrubber.moves });
      this.draw();
    });
    const practise = (moves: number): void => host.postMessage({ type: 'practise', moves });
    this.lookHarder.hidden = true;
    this.plot.root.hidden = true;
    this.summary.textContent = 'Reviewing…';
    this.root.dataset.vscodeContext = JSON.stringify({ webviewSection: 'fifteen.replay' });
    this.board.root.role = 'img';
    shapePage(this.root, line.start);
    this.root.append(
      pageHeader(title, this.playFromHere),
      element('div', { class: 'position' }, this.board.root, this.scrubber.root, this.readout),
      element(
        'div',
        { class: 'findings' },
        ...splitsSection(line, practise),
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
    this.scrubber.seek(view.moves);
  }

  update(analysis: AnalysisView): void {
    this.analysis = analysis.upperBounds.length > 0 ? analysis : undefined;
    const hadFocus = [this.cancel, this.lookHarder].find((button) => button.matches(':focus'));
    this.cancel.hidden = analysis.search !== 'working';
    this.lookHarder.hidden = !analysis.canLookHarder;
    if (hadFocus?.hidden) this.focus();
    this.summary.ariaBusy = String(analysis.search === 'working');
    setText(this.summary, summarise(analysis, this.view.line));
    this.plot.root.hidden = !this.analysis;
    if (this.analysis) this.plot.draw(distancePlot(analysis, this.view.line));
    this.draw();
  }

  focus(): void {
    this.scrubber.slider.focus({ preventScroll: true });
  }

  leave(): void {
    this.scrubber.stop();
  }

  handleKey(event: KeyboardEvent): boolean {
    return handleStepKey(event, this.scrubber);
  }

  private scrubTo({ clientX }: PointerEvent): void {
    if (!this.analysis) return;
    const { left, width } = this.plot.area.getBoundingClientRect();
    this.scrubber.seek(Math.round(((clientX - left) / width) * plotSpan(this.analysis)));
  }

  private draw(): void {
    const { analysis, view } = this;
    const { board, moves, slider } = this.scrubber;
    const best = analysis?.bestTiles[moves];
    this.board.draw(board, view.line.goal);
    this.board.mark(best);
    this.playFromHere.disabled = isGameSolved(board, view.line.goal);
    this.board.root.ariaLabel = `Board: ${formatPosition(board)}`;

    const next = view.line.tiles.at(moves);
    const isProven = analysis?.upperBounds[moves] === analysis?.lowerBounds[moves];
    const lines = [
      [
        `Move ${moves} of ${view.line.tiles.length}`,
        formatTime(view.line.times[moves - 1] ?? 0, 1),
        analysis && (best ? `${describeDistance(analysis, moves)} to go` : 'solved'),
      ],
      [
        next && `Next: ${describeMove(board, next)}`,
        best && `${isProven ? 'Best' : 'Best known'}: ${describeMove(board, best)}`,
      ],
    ].map((parts) => parts.filter(Boolean).join(' · '));
    setText(this.readout, lines.join('\n'));
    slider.ariaValueText = lines.join('. ');
    if (analysis) this.needle.style.left = `${(100 * moves) / plotSpan(analysis)}%`;
  }
}
