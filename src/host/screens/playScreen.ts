import type { Memento } from 'vscode';
import { parseSetup } from '../../game/arguments';
import { type PlayRequest, PlayRequestSchema } from '../../protocol/play';
import type { Appraisal } from '../../session/appraisal';
import type { Coach } from '../../session/coach';
import { gameViewOf } from '../../session/gameView';
import type { Playback } from '../../session/playback';
import type { Session } from '../../session/session';
import type { Subscription } from '../../session/signal';
import type { Settings } from '../settings';
import type { Outlet, Screen } from './screen';

const ROW_SLIDES_OFFERED = 'rowSlidesOffered';

interface Parts {
  readonly session: Session;
  readonly coach: Coach;
  readonly playback: Playback;
  readonly appraisal: Appraisal;
  readonly settings: Settings;
  readonly memory: Memento;
}

/** The game in play, as one surface shows it. */
export class PlayScreen implements Screen<PlayRequest> {
  readonly schema = PlayRequestSchema;
  private readonly subscriptions: Subscription[];
  private acknowledged = 0;
  private isPostQueued = false;

  constructor(
    private readonly outlet: Outlet,
    private readonly parts: Parts,
  ) {
    const { session, coach, playback, appraisal } = parts;
    this.subscriptions = [session, coach, playback, appraisal].map(({ changes }) =>
      changes.listen(() => this.post()),
    );
  }

  present(): Promise<void> {
    const { session, settings } = this.parts;
    return session.inTurn(() => {
      if (!session.game) session.start(parseSetup({}, settings.size()));
      this.post();
    });
  }

  /** A fresh page numbers its input from the start. */
  forgetPage(): void {
    this.parts.appraisal.setWanted(this, false);
    void this.parts.session.inTurn(() => (this.acknowledged = 0));
  }

  receive(request: PlayRequest): unknown {
    return this.parts.session.inTurn(() => this.obey(request));
  }

  dispose(): void {
    this.parts.appraisal.setWanted(this, false);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private obey(request: PlayRequest): unknown {
    const { session, coach, playback, appraisal, settings, memory } = this.parts;
    switch (request.type) {
      case 'input':
        return this.play(request);
      case 'switchGoal':
        return (
          session.game &&
          session.start({ start: session.game.setup.start, goal: request.goal, origin: 'loaded' })
        );
      case 'cancelSearch':
        return coach.endSearch('cancelled');
      case 'dismissHint':
        return coach.dismiss();
      case 'togglePlayback':
        return playback.toggle();
      case 'stepPlayback':
        return playback.step();
      case 'changePlaybackSpeed':
        return playback.changeSpeed();
      case 'stopPlayback':
        return playback.stop();
      case 'explain':
      case 'stopExplaining':
        return appraisal.setWanted(this, request.type === 'explain');
      case 'rowSlidesOffered':
        return void memory.update(ROW_SLIDES_OFFERED, true);
      case 'enableRowSlides':
        return settings.update('slideRows', true);
    }
  }

  private async play({
    epoch,
    sequence,
    input,
  }: Extract<PlayRequest, { type: 'input' }>): Promise<void> {
    const { session } = this.parts;
    // Input that was meant for an earlier game is dropped.
    if (epoch === undefined || epoch === session.epoch) {
      if (input.kind === 'undo' && !input.repeat && session.canBringBack) await session.undo();
      else session.play(input);
    }
    this.acknowledged = sequence;
    this.post();
  }

  /** Posts once, however many things change together. */
  private post(): void {
    if (this.isPostQueued) return;
    this.isPostQueued = true;
    queueMicrotask(() => {
      const { session, coach, playback, appraisal, memory } = this.parts;
      this.isPostQueued = false;
      if (!session.game) return;
      this.outlet.post(this, {
        type: 'play',
        acknowledged: this.acknowledged,
        game: gameViewOf(session.game, session),
        appraisal: appraisal.view,
        hint: coach.view,
        playback: playback.view,
        offerRowSlides: !memory.get(ROW_SLIDES_OFFERED, false),
      });
    });
  }
}
