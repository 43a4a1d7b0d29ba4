import { Signal } from '../async/signal';
import type { Random } from '../engine/random';
import type { Game, Setup } from '../game/game';
import { LESSONS } from '../method/lessons';
import { type Step, currentStep } from '../method/step';
import type { TeachingState } from '../protocol/teaching';
import type { Playback, Script } from './playback';
import type { Session } from './session';

/** Slow enough to follow with the eye. */
const SHOWN_MOVES_PER_SECOND = 1.5;

/** Follows the player through the method, in a game that has teaching on or in a lesson. */
export class Teacher {
  readonly changes = new Signal();
  private currentStep?: Step;
  private lastLesson?: { readonly index: number; readonly setup: Setup };
  private isLessonDone = false;
  private marksMove = false;
  private script?: Script;

  constructor(
    private readonly session: Session,
    private readonly playback: Playback,
    private readonly random: Random,
  ) {
    session.entered.listen(() => {
      this.currentStep = undefined;
      this.isLessonDone = this.marksMove = false;
    });
    session.moved.listen((game) => this.followMove(game));
  }

  get step(): Step | undefined {
    const { game } = this.session;
    if (!game?.teaching || this.isLessonDone) return undefined;
    return (this.currentStep ??= currentStep(game.board, game.setup.goal));
  }

  get state(): TeachingState | undefined {
    const { step, isShowing, lessonIndex: index } = this;
    const lesson = index === undefined ? undefined : { index, isDone: this.isLessonDone };
    if (!step) return lesson && { lesson, isShowing: false };
    const { text, how, spoken, tiles, cells, locked, stages, stageIndex } = step;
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
    if (this.isShowing) return this.playback.stop();
    if (step && this.marksMove) {
      this.script = {
        nextTile: () => (this.step?.text === step.text ? this.step.moves[0] : undefined),
        speeds: [SHOWN_MOVES_PER_SECOND],
      };
      this.session.presence.attend();
      this.playback.start(this.script);
    }
    this.marksMove = true;
    this.changes.fire();
  }

  startLesson(index: number): void {
    if (index >= LESSONS.length) return;
    const { deal, goal, isDone } = LESSONS[index];
    this.lastLesson = { index, setup: { start: deal(this.random), goal, origin: 'practice' } };
    this.session.startExercise(this.lastLesson.setup, isDone);
    this.session.setTeaching(true);
  }

  stop(): void {
    this.playback.stop();
    if (this.session.isInExercise) this.session.endExercise();
    else this.session.setTeaching(false);
  }

  private get isShowing(): boolean {
    return this.playback.stateOf(this.script)?.playing ?? false;
  }

  private get lessonIndex(): number | undefined {
    const { lastLesson } = this;
    return lastLesson?.setup === this.session.game?.setup ? lastLesson?.index : undefined;
  }

  private followMove({ board, setup, teaching }: Game): void {
    const { lessonIndex } = this;
    this.isLessonDone ||= lessonIndex !== undefined && LESSONS[lessonIndex].isDone(board);
    this.currentStep = teaching ? currentStep(board, setup.goal, this.currentStep) : undefined;
    this.marksMove = false;
  }
}
