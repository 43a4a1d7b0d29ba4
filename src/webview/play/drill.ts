/** What the page says during a drill, and at its end. */
import type { Board } from '../../engine/board';
import { counted, listed } from '../../engine/words';
import type { DrillState } from '../../protocol/teaching';
import { describeMove } from '../board/boardView';
import { type Action, type Message, commandAction } from './status';

/** The parts of a drill's message that depend on whether it belongs to Train or to a lesson. */
export interface DrillContext {
  readonly stages: Message['stages'];
  /** "Drill 1 of 2". */
  readonly label?: string;
  readonly tip?: string;
  /** Said with the result of a course's last drill. */
  readonly farewell?: string;
  readonly next: Action;
  /** Offered after a try that went over par. */
  readonly afterMiss?: Action;
  readonly leave: Action;
}

type DrillResult = NonNullable<DrillState['result']>;

const SHOW_ME = commandAction('Show me', 'hint');
const AGAIN = commandAction('Again', 'restart');
const WATCH = commandAction('Watch the shortest', 'solve');

export function drillMessage(
  drill: DrillState,
  context: DrillContext,
  { board, isWatching }: { board: Board; isWatching: boolean },
): Message {
  const { stages, label, tip, leave } = context;
  const { result, nextTile, remaining, par } = drill;
  if (result) return resultMessage(drill, result, context);
  if (isWatching) {
    const headline = `${wayName(drill)} takes ${counted(par, 'move')}.`;
    return { stages, headline, detail: tip, actions: ['playback'] };
  }
  const hint =
    nextTile && remaining
      ? `Move ${describeMove(board, nextTile)}: ${counted(remaining, 'move')} to go.`
      : undefined;
  return {
    stages,
    headline: drillTask(drill, label),
    detail: hint ?? tip ?? advice(drill),
    actions: [SHOW_ME, WATCH, leave],
  };
}

/** "Finish row 1 in 9 moves." */
function drillTask({ stage, tiles, par }: DrillState, label?: string): string {
  const part = stage.toLowerCase().replace(/^last/, 'the last');
  const task = tiles.length <= 2 ? `Bring ${listed(tiles, 'and')} home` : `Finish ${part}`;
  return `${label ? `${label}. ` : ''}${task} in ${counted(par, 'move')}.`;
}

function advice({ took, optimal }: DrillState): string {
  const par = optimal ? 'Par is the fewest moves that do it.' : 'Par is the best way found.';
  return took === undefined
    ? `${par} There is no clock, so plan first.`
    : `${par} In your game you took ${took}.`;
}

function resultMessage(
  drill: DrillState,
  { moves, by }: DrillResult,
  context: DrillContext,
): Message {
  const { stages, next, afterMiss, farewell } = context;
  const over = moves - drill.par;
  const isMet = over <= 0 && by === 'player';
  const verdict = over === 0 ? 'Par' : `${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par`;
  const said =
    by === 'watching'
      ? { headline: `${wayName(drill)} takes`, result: counted(moves, 'move') }
      : {
          headline: `Done in ${counted(moves, 'move')}${by === 'hints' ? ', with help' : ''}`,
          result: isMet ? `${verdict}!` : verdict,
        };
  const took = drill.took === undefined ? undefined : `In your game you took ${drill.took}.`;
  const mistake = drill.mistake && `You left the shortest way at move ${drill.mistake}.`;
  return {
    stages,
    ...said,
    detail: [mistake, took, levelNews(drill), farewell].filter(Boolean).join(' '),
    actions: [next, AGAIN, WATCH, ...(over > 0 && afterMiss ? [afterMiss] : [])],
    tone: isMet ? 'win' : undefined,
  };
}

function levelNews({ levelChange }: DrillState): string | undefined {
  if (!levelChange) return undefined;
  const { from, to } = levelChange;
  if (to === from) return `Your level stays at par ${to}.`;
  return `Your level ${to > from ? 'rises' : 'falls'} to par ${to}.`;
}

function wayName({ optimal }: DrillState): string {
  return optimal ? 'The shortest way' : 'The best way found';
}
