import type { GenericSchema } from 'valibot';
import type { Line } from '../../game/analysis';
import type { HostMessage } from '../../protocol/messages';

/** One thing that a surface can show. */
export interface Presenter<Request = unknown> {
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

/** What a presenter may do with its surface. */
export interface Outlet {
  /** Does nothing unless `from` is on screen. */
  post(from: Presenter, message: HostMessage): void;
  /** Lays a presenter over the present one. Back returns to it. */
  open<S extends Presenter>(make: MakePresenter<S>): S;
  showBoard(): void;
}

export type MakePresenter<S extends Presenter = Presenter> = (outlet: Outlet) => S;
