import { counted } from '../../engine/words';
import {
  type ReviewedStage,
  costliestStage,
  departureOf,
  lineOfWay,
  stageAt,
} from '../../game/analysis';
import type { AnalysisState, ReplayState } from '../../protocol/replay';
import { describeMove } from '../board/boardView';
import { host, request } from '../connection';
import { element, iconButton, setText, textButton } from '../dom';
import { hasModifier } from '../page';
import { pageHeader } from '../pageHeader';
import { type Scene, sheetScene } from '../speech/scene';
import { type StageActions, StageTable } from './stageTable';
import { SteppingPage } from './steppingPage';
import { Timeline } from './timeline';
import { VerdictCard } from './verdict';
import { WholeBoard } from './wholeBoard';
import { adviceAt, nameOfWay, positionWords, statusWords } from './words';

/**
 * The pace is slow enough to follow each tile. A long way plays faster, to end within the limit.
 */
const WATCH_MOVE_MS = 550;
const WATCH_LIMIT_MS = 40_000;

/** A review: the verdict and the stages, beside a board that follows the game or a shortest way. */
export class ReplayPage extends SteppingPage {
  private readonly actions: StageActions = {
    visit: (index) => this.visit(this.stages[index]),
    watch: (index) => this.watch(index),
    drill: (stage) => host.postMessage({ type: 'drill', stage }),
  };
  private readonly verdict = new VerdictCard(this.line, this.actions);
  private readonly table = new StageTable(this.line, this.actions);
  private readonly timeline = new Timeline(this.line, (moves) => this.showGame(moves));
  private readonly wholeBoard = new WholeBoard((moves) => this.showGame(moves));
  private readonly status = element('p', { class: 'summary' });
  private readonly cancel = textButton('Cancel', () => request('cancelReview'));
  private readonly lookHarder = textButton('Look harder', () => request('lookHarder'));
  private readonly caption = element('span');
  private readonly stopWatching = iconButton('close', 'Back to Your Game', () => this.leaveWay());
  private stages: readonly ReviewedStage[] = [];
  /** The index of the stage whose shortest way is on the board, in place of the game. */
  private watched?: number;
  private isCancelled = false;

  constructor(state: ReplayState) {
    super(state.line);
    this.lookHarder.hidden = true;
    this.root.classList.add('review');
    this.scrubber.track.append(this.timeline.root);
    this.position.prepend(element('p', { class: 'caption' }, this.caption, this.stopWatching));
    this.root.append(
      pageHeader('Review', this.playFromHere),
      this.verdict.root,
      this.position,
      element(
        'div',
        { class: 'findings' },
        this.table.root,
        element('div', { class: 'finding' }, this.status, this.lookHarder, this.cancel),
        this.wholeBoard.root,
      ),
    );
    this.scrubber.seek(state.moves);
  }

  update(analysis: AnalysisState): void {
    const { search, stages = [] } = analysis;
    const isComplete = analysis.stages?.every(({ shortest }) => shortest);
    const blamed = isComplete ? costliestStage(stages) : undefined;
    this.stages = stages;
    if (isComplete) this.verdict.draw(stages, blamed);
    else this.verdict.drawWaiting(search !== 'working');
    this.table.draw(stages, blamed);
    this.timeline.draw(stages, blamed);
    this.wholeBoard.draw(analysis, blamed);

    const hadFocus = [this.cancel, this.lookHarder].find((button) => button.matches(':focus'));
    this.cancel.hidden = search !== 'working';
    this.lookHarder.hidden = !analysis.canLookHarder;
    if (hadFocus?.hidden) this.focus();
    this.isCancelled = search === 'cancelled';
    setText(this.status, statusWords(this.line, analysis));

    // Look harder can find a different way for the stage that is being watched, so stop showing the
    // old one.
    const way = stages[this.watched ?? -1]?.shortest?.way;
    if (way && way.join() !== this.scrubber.line.tiles.join()) this.leaveWay();
    else this.draw();
  }

  scene(): Scene {
    const { headline, detail } = this.verdict.words ?? {};
    return sheetScene('Review', [headline, detail, this.isCancelled ? 'Cancelled' : undefined]);
  }

  override handleKey(event: KeyboardEvent): boolean {
    const leavesWay = event.key === 'Escape' && !hasModifier(event) && this.watched !== undefined;
    if (leavesWay) this.leaveWay();
    return leavesWay || super.handleKey(event);
  }

  protected onSeek(): void {
    host.postMessage({ type: 'seek', moves: this.scrubber.moves, watched: this.watched });
    this.draw();
  }

  private showGame(moves: number): void {
    if (this.watched === undefined) return this.scrubber.seek(moves);
    this.watched = undefined;
    this.scrubber.load(this.line, moves);
  }

  private visit(stage: ReviewedStage): void {
    this.showGame(departureOf(this.line, stage) ?? stage.from);
    this.focusBoard();
  }

  private leaveWay(): void {
    if (this.watched !== undefined) this.visit(this.stages[this.watched]);
  }

  private watch(index: number): void {
    const stage = this.stages[index];
    if (!stage.shortest) return;
    const moveMs = Math.min(WATCH_MOVE_MS, WATCH_LIMIT_MS / stage.shortest.way.length);
    this.watched = index;
    this.scrubber.load(lineOfWay(this.line, stage, moveMs), 0);
    this.scrubber.togglePlaying();
    this.focusBoard();
  }

  /**
   * Scrolls to the board, which a narrow pane may hide, and focuses the slider for Space and the
   * arrows.
   */
  private focusBoard(): void {
    this.position.scrollIntoView({ block: 'nearest' });
    this.focus();
  }

  private draw(): void {
    const { board, moves, line } = this.scrubber;
    const next = line.tiles.at(moves);
    const describe = (tile: number): string => describeMove(board, tile);
    const watched = this.watched === undefined ? undefined : this.stages[this.watched];
    const stage = watched ?? stageAt(this.stages, moves);
    const { left, better } = adviceAt(watched ? undefined : stage, moves);
    if (watched) {
      const end = `Done in ${counted(moves, 'move')}.`;
      setText(this.caption, `${watched.name}: ${nameOfWay(watched)}`);
      this.drawPosition([
        `Move ${moves} of ${line.tiles.length}`,
        next ? `Next: ${describe(next)}` : end,
      ]);
    } else {
      setText(this.caption, 'Your game');
      this.drawPosition(positionWords(line, moves, stage, describe));
    }
    this.root.classList.toggle('watching', watched !== undefined);
    this.stopWatching.hidden = !watched;
    const settled = stage?.locked.map((tile) => board.tiles.indexOf(tile)) ?? [];
    this.board.teach(stage && { tiles: stage.tiles, cells: [], settled });
    const isNextBest = watched || (left > 0 && stage?.shortest?.optimal);
    this.board.mark(better || (isNextBest ? next : undefined));
    this.wholeBoard.pointAt(watched?.from ?? moves);
  }
}
