import { moveTiles } from '../../engine/moves';
import type { Line } from '../../game/analysis';
import { type ReplayRequest, ReplayRequestSchema } from '../../protocol/replay';
import { ReviewSearch } from '../../session/reviewSearch';
import type { Session } from '../../session/session';
import type { SolverClient } from '../../session/solverClient';
import { showError } from '../notify';
import type { Outlet, Screen } from './screen';

interface Content {
  readonly title: string;
  readonly line: Line;
  /** A solution of the start that the player has already been told of. */
  readonly known?: readonly number[];
}

/** The review of a game, apart from the game in play. */
export class ReplayScreen implements Screen<ReplayRequest> {
  readonly schema = ReplayRequestSchema;
  readonly search: ReviewSearch;
  /** The page's place in the line, kept here because a hidden page is destroyed. */
  private moves = 0;

  constructor(
    private readonly outlet: Outlet,
    private readonly parts: { readonly session: Session; readonly solver: SolverClient },
    private readonly content: Content,
  ) {
    const { start, goal, tiles } = content.line;
    const job = { start, goal, tiles, known: content.known };
    this.search = new ReviewSearch(parts.solver, job, showError);
    this.search.changes.listen(() => this.postAnalysis());
  }

  get replayed(): { line: Line; moves: number } {
    return { line: this.content.line, moves: this.moves };
  }

  present(): void {
    const { title, line } = this.content;
    this.outlet.post(this, { type: 'replay', title, line, moves: this.moves });
    this.postAnalysis();
  }

  receive(request: ReplayRequest): unknown {
    switch (request.type) {
      case 'seek':
        return (this.moves = request.moves);
      case 'playFrom':
      case 'practise':
        return this.playFrom(request.moves, request.type === 'practise');
      case 'cancelReview':
        return this.search.cancel();
      case 'lookHarder':
        return this.search.lookHarder();
    }
  }

  setShown(shown: boolean): void {
    this.search.setWanted(shown);
  }

  dispose(): void {
    this.search.cancel();
  }

  private playFrom(moves: number, teaching: boolean): Promise<void> {
    const { session } = this.parts;
    const { start, goal, tiles } = this.content.line;
    return session.inTurn(() => {
      session.start({ start: moveTiles(start, tiles.slice(0, moves)), goal, origin: 'practice' });
      if (teaching) session.setTeaching(true);
      this.outlet.showBoard();
    });
  }

  private postAnalysis(): void {
    this.outlet.post(this, this.search.view);
  }
}
