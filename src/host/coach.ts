import { type Board, isSameBoard } from '../engine/board';
import type { Goal } from '../engine/goal';
import { movableTiles, moveTile } from '../engine/moves';
import type { HintView } from '../protocol';
import type { Answer } from '../solver/answers';
import { type SolverClient, waitForProof } from './solver/client';

/** A way to the goal from one position. */
interface Plan extends Answer {
  readonly board: Board;
  readonly goal: Goal;
  /** The solver has done its best with this line of play. */
  readonly settled: boolean;
}

interface Question {
  readonly board: Board;
  readonly goal: Goal;
  readonly abort: AbortController;
  search: HintView['search'];
}

/**
 * Gives hints. It keeps its plan from move to move and swaps it only for a shorter one, so hints
 * never go round in circles.
 */
export class Coach {
  private plan?: Plan;
  private question?: Question;
  private searching = Promise.resolve();

  constructor(
    private readonly solver: Pick<SolverClient, 'solve'>,
    private readonly onChange: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get view(): HintView | undefined {
    const { plan, question } = this;
    const best = plan && {
      tile: plan.tiles[0],
      remaining: plan.tiles.length,
      lowerBound: plan.lowerBound,
    };
    return question && { search: question.search, best };
  }

  /** Resolves to the best known, or to `undefined` if the search is cancelled or the board moves on. */
  async advise(board: Board, goal: Goal): Promise<Answer | undefined> {
    this.follow(board, goal);
    if (this.question?.search !== 'working') {
      this.question = { board, goal, abort: new AbortController(), search: 'working' };
      this.searching = this.search(this.question);
      this.onChange();
    }
    const question = this.question;
    await waitForProof(this.searching);
    return question === this.question && question.search !== 'cancelled' ? this.plan : undefined;
  }

  /** Takes the hint off a board that has changed, and carries the plan over if it can. */
  follow(board: Board, goal: Goal): void {
    const isCurrent = (known: { board: Board; goal: Goal }): boolean =>
      known.goal === goal && isSameBoard(known.board, board);
    if (this.question && !isCurrent(this.question)) this.dismiss();
    if (this.plan && !isCurrent(this.plan)) {
      this.plan = this.plan.goal === goal ? planAfterMove(this.plan, board) : undefined;
    }
  }

  /** Stops the search, and leaves what it has found on screen. */
  endSearch(outcome: 'done' | 'cancelled'): void {
    if (this.question?.search !== 'working') return;
    this.question.search = outcome;
    this.question.abort.abort();
    this.onChange();
  }

  dismiss(): void {
    this.question?.abort.abort();
    this.question = undefined;
    this.onChange();
  }

  private async search(question: Question): Promise<void> {
    const { board, goal, abort } = question;
    const known = this.plan?.settled ? this.plan.tiles : undefined;
    try {
      if (!this.plan?.optimal) {
        await this.solver.solve({ board, goal, known }, abort.signal, (answer) => {
          this.plan = { ...bestOf(this.plan, answer), board, goal, settled: known !== undefined };
          this.onChange();
        });
      }
      if (abort.signal.aborted) return;
      this.plan &&= { ...this.plan, settled: true };
      this.endSearch('done');
    } catch (error) {
      this.dismiss();
      this.onFailure(error);
    }
  }
}

function bestOf(earlier: Answer | undefined, answer: Answer): Answer {
  const { tiles } = earlier && earlier.tiles.length <= answer.tiles.length ? earlier : answer;
  const lowerBound = Math.max(earlier?.lowerBound ?? 0, answer.lowerBound);
  return { tiles, lowerBound, optimal: lowerBound === tiles.length };
}

function planAfterMove(plan: Plan, board: Board): Plan | undefined {
  const moved = movableTiles(plan.board).find((tile) =>
    isSameBoard(moveTile(plan.board, tile), board),
  );
  if (moved === undefined) return undefined;
  const followed = moved === plan.tiles[0];
  const tiles = followed ? plan.tiles.slice(1) : [moved, ...plan.tiles];
  const lowerBound = Math.max(plan.lowerBound - 1, 0);
  const settled = followed && plan.settled;
  return {
    board,
    goal: plan.goal,
    tiles,
    lowerBound,
    optimal: lowerBound === tiles.length,
    settled,
  };
}
