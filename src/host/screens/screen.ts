import type { PanelMessage } from '../../protocol';

/** One thing that the panel can show. */
export interface Screen {
  /** Posts all that a fresh page needs to draw it. */
  present(): void | Promise<void>;
  /** Handles what it knows of the panel's messages. */
  receive(message: PanelMessage): void | Promise<void>;
  /** Another screen takes its place, or the panel closes. */
  leave?(): void;
}
