import { Signal } from '../async/signal';
import type { Board } from '../engine/board';
import type { Random } from '../engine/random';
import { LESSONS } from '../method/lessons';
import { type Step, currentStep } from '../method/step';
import type { TeachingState } from '../protocol/teaching';
import { Playback } from './playback';
import type { Session } from './session';

/** Slow enough to follow with the eye. */
const SHOWN_MOVES_PER_SECOND = 1.5;

/** Follows the player through the method, in a game that has teaching on or in a lesson. */
export class Teacher {
  readonly changes = new Signal();
  step?: Step;
  private taught?: { epoch: number; board: Board };
  private lesson = { index: 0, isDone: false };
  private marksMove = false;
  private readonly playback: Playback;

  constructor(
    private readonly session: Session,
    private readonly random: Random,
  ) {
    this.playback = new Playback(session, [SHOWN_MOVES_PER_SECOND]);
    this.playback.changes.listen(this.changes.fire);
    session.changes.listen(() => this.follow());
  }

  get state(): TeachingState | undefined {
    const { step, session } = this;
    const { index, isDone } = this.lesson;
    const lesson = session.isInLesson ? { index, isDone } : undefined;
    if (!step) return lesson && { lesson, isShowing: false };
    const { text, how, spoken, tiles, cells, locked, stages, stageIndex } = step;
    const isShowing = this.playback.state?.playing ?? false;
    return {
      step: { text, how, spoken, tiles, cells, locked, stages, stageIndex },
      nextTile: this.marksMove || isShowing ? step.moves[0] : undefined,
      isShowing,
      lesson,
    };
  }

  /** Marks the next move. Asked again, it plays the rest of the step, and asked once more it stops. */
  showMe(): void {
    const { step } = this;
    if (this.playback.state?.playing) return this.playback.stop();
    if (step && this.marksMove) {
      this.session.presence.attend();
      this.playback.start(() => (this.step?.text === step.text ? this.step.moves[0] : undefined));
    }
    this.marksMove = true;
    this.changes.fire();
  }

  startLesson(index: number): void {
    if (index >= LESSONS.length) return;
    const { deal, goal } = LESSONS[index];
    this.lesson = { index, isDone: false };
    this.session.startLesson({ start: deal(this.random), goal, origin: 'practice' });
  }

  stop(): void {
    this.playback.stop();
    if (this.session.isInLesson) this.session.endLesson();
    else this.session.setTeaching(false);
  }

  private follow(): void {
    const { game, epoch, isInLesson } = this.session;
    const isSameGame = epoch === this.taught?.epoch;
    if (isSameGame && game?.teaching && game.board === this.taught?.board) return;
    if (game && isInLesson) {
      const wasDone = isSameGame && this.lesson.isDone;
      this.lesson.isDone = wasDone || LESSONS[this.lesson.index].isDone(game.board);
    }
    const teaches = game?.teaching && !(isInLesson && this.lesson.isDone);
    const previous = isSameGame ? this.step : undefined;
    this.step = teaches ? currentStep(game.board, game.setup.goal, previous) : undefined;
    this.taught = game?.teaching ? { epoch, board: game.board } : undefined;
    this.marksMove = false;
    if (isInLesson && this.lesson.isDone) this.session.apply({ kind: 'wait' });
  }
}
