import type { GenericSchema } from 'valibot';
import type { Line } from '../../game/analysis';
import type { HostMessage } from '../../protocol/messages';

/** One thing that a surface can show. */
export interface Screen<Request = unknown> {
  /** What it accepts from its page. */
  readonly schema: GenericSchema<Request>;
  receive(request: Request): unknown;
  /** The moves that it shows in place of the game in play, and how many of them are made. */
  readonly replayed?: { readonly line: Line; readonly moves: number };
  /** Posts all that a fresh page needs to draw it. */
  present(): unknown;
  /** Its work should run only while it is shown. */
  setShown?(shown: boolean): void;
  /** The surface's page has been loaded again. */
  forgetPage?(): void;
  dispose?(): void;
}

/** What a screen may do with its surface. */
export interface Outlet {
  /** Does nothing unless `from` is on screen. */
  post(from: Screen, message: HostMessage): void;
  /** Lays a screen over the present one. Back returns to it. */
  open<S extends Screen>(make: MakeScreen<S>): S;
  showBoard(): void;
}

export type MakeScreen<S extends Screen = Screen> = (outlet: Outlet) => S;
