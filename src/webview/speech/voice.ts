import { element } from '../dom';
import type { Scene } from './scene';
import { type Attempt, sentencesFor } from './sentences';

/**
 * A browser hands changes to a screen reader in batches, and in no fixed order within a batch.
 * So sentences that come this close together, such as a move and the next step, become one change.
 */
const GATHER_MS = 150;
const MOST_ANNOUNCEMENTS = 40;

/** The webview's only live region. Whatever a screen reader is told goes through it, in order. */
export class Voice {
  readonly root = element('div', { class: 'unseen', role: 'log' });
  /** Another webview shows the same game, and speaks for it. */
  isMuted = false;
  private scene?: Scene;
  private readonly gathered: string[] = [];

  /** Says what is new in `scene`, and answers what the player has just tried. */
  follow(scene: Scene, attempt?: Attempt): void {
    const sentences = sentencesFor(this.scene, scene, attempt);
    this.scene = scene;
    // The player's own attempt is always answered: the host may not know yet that they are here.
    if (attempt || !this.isMuted) this.gather(sentences);
  }

  say(sentence: string): void {
    if (!this.isMuted) this.gather([sentence]);
  }

  private gather(sentences: readonly string[]): void {
    if (sentences.length === 0) return;
    if (this.gathered.length === 0) setTimeout(() => this.announce(), GATHER_MS);
    this.gathered.push(...sentences);
  }

  private announce(): void {
    // Orca fetches an announcement a moment later, by its place in the log. If old ones were
    // dropped one by one, the places would shift, and it would fetch the wrong one.
    if (this.root.childElementCount >= MOST_ANNOUNCEMENTS) this.root.replaceChildren();
    this.root.append(element('p', {}, this.gathered.splice(0).join(' ')));
  }
}
