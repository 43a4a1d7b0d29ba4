import { element } from '../dom';
import type { Scene } from './scene';
import { type Attempt, sentencesFor } from './sentences';

/** A screen reader fetches new words a moment after they appear, so the latest few must stay. */
const KEPT_ANNOUNCEMENTS = 4;

/** The webview's only live region. Whatever a screen reader is told goes through it, in order. */
export class Voice {
  readonly root = element('div', { class: 'unseen', role: 'log' });
  private scene?: Scene;

  /** Says what is new in `scene`, and answers what the player has just tried. */
  follow(scene: Scene, attempt?: Attempt): void {
    const sentences = sentencesFor(this.scene, scene, attempt);
    this.scene = scene;
    if (sentences.length > 0) this.say(sentences.join(' '));
  }

  say(text: string): void {
    this.root.append(element('p', {}, text));
    if (this.root.childElementCount > KEPT_ANNOUNCEMENTS) this.root.firstChild?.remove();
  }
}
