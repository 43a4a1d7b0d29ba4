import { isGameSolved } from '../../engine/goal';
import { counted } from '../../engine/words';
import { formatPosition } from '../../notation/position';
import type { CheckView, FindingsView } from '../../protocol/check';
import { BoardView, describeMove } from '../board/boardView';
import { shapePage } from '../board/shape';
import { host, request } from '../connection';
import { element, icon, setText, textButton } from '../dom';
import type { Page } from '../page';
import { pageHeader } from '../pageHeader';
import { Scrubber } from '../replay/scrubber';
import { handleStepKey } from '../stepKeys';

/** More buttons would bury the verdict. */
const MOST_STRAYS_SHOWN = 12;

/** The verdict on an answer, beside a board that follows its moves. */
export class CheckPage implements Page {
  readonly root = element('main', { class: 'sheet replay check' });
  private readonly board = new BoardView(false);
  private readonly verdict = element('p', { class: 'summary', role: 'status' });
  private readonly strays = element('div', { class: 'strays', hidden: '' });
  private readonly readout = element('p', { class: 'readout' });
  private readonly playFromHere = textButton('Play from here', () =>
    host.postMessage({ type: 'playFrom', moves: this.scrubber.moves }),
  );
  private readonly scrubber: Scrubber;
  private findings?: FindingsView;
  /** Whether the scrubber is moved by the host, and not by the player. */
  private isLed = false;
  private isTakenOver = false;

  constructor(private readonly view: CheckView) {
    const { line, headline, isRight, rival } = view;
    this.scrubber = new Scrubber(line, () => {
      this.isTakenOver ||= !this.isLed;
      if (!this.isLed) host.postMessage({ type: 'seek', moves: this.scrubber.moves });
      this.draw();
    });
    this.scrubber.root.hidden = line.tiles.length === 0;
    this.board.root.role = 'img';
    this.root.dataset.vscodeContext = JSON.stringify({ webviewSection: 'fifteen.replay' });
    this.root.dataset.right = String(isRight);
    shapePage(this.root, line.start);
    const switches = rival ? [textButton(`Read as ${rival}`, () => request('switchReading'))] : [];
    this.root.append(
      pageHeader('Check Solution', this.playFromHere),
      element(
        'div',
        { class: 'findings' },
        element('h2', {}, icon(isRight ? 'pass' : 'error'), headline),
        this.verdict,
        element('p', { class: 'note' }, `Goal: ${line.goal}`),
        this.strays,
        ...switches,
      ),
      element('div', { class: 'position' }, this.board.root, this.scrubber.root, this.readout),
    );
    this.lead(view.moves);
  }

  update(findings: FindingsView): void {
    const { strays, verdict, moves } = findings;
    const isSame = strays.length === this.findings?.strays.length;
    this.findings = findings;
    setText(this.verdict, verdict);
    this.strays.hidden = strays.length === 0;
    if (!isSame) {
      const intro = `${counted(strays.length, 'move')} strayed further from the goal:`;
      const buttons = strays
        .slice(0, MOST_STRAYS_SHOWN)
        .map(({ move }) => textButton(`Move ${move}`, () => this.scrubber.seek(move - 1)));
      const more = strays.length > buttons.length ? ['…'] : [];
      this.strays.replaceChildren(element('p', {}, intro), ...buttons, ...more);
    }
    if (moves === undefined || this.isTakenOver) this.draw();
    else this.lead(moves);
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

  private lead(moves: number): void {
    this.isLed = true;
    this.scrubber.seek(moves);
    this.isLed = false;
  }

  private draw(): void {
    const { line, fault } = this.view;
    const { board, moves, slider } = this.scrubber;
    const next = line.tiles.at(moves);
    const stray = this.findings?.strays.find(({ move }) => move === moves + 1);
    const blamed = next ? stray && next : fault?.tile;
    this.board.draw(board, line.goal);
    this.board.mark(stray ? stray.better : next);
    this.board.highlight(blamed ? [blamed] : []);
    this.board.root.ariaLabel = `Board: ${formatPosition(board)}`;
    this.playFromHere.disabled = isGameSolved(board, line.goal);

    const illegal = fault && `Next: ${fault.tile ? `tile ${fault.tile}, ` : ''}an illegal move`;
    const better = stray?.better ? ` · Better: ${describeMove(board, stray.better)}` : '';
    const lines = [
      moves === 0 ? 'The start' : `After move ${moves}`,
      next ? `Next: ${describeMove(board, next)}${better}` : illegal,
    ].filter(Boolean);
    setText(this.readout, lines.join('\n'));
    slider.ariaValueText = lines.join('. ');
  }
}
