import { isGameSolved } from '../../engine/goal';
import { counted, listed } from '../../engine/words';
import { type Play, isBegun, isSolved } from '../../game/play';
import { formatTime } from '../../notation/time';
import type { GameView, HintView, PlayView } from '../../protocol/play';
import { describeMove } from '../board/boardView';

export type Action =
  | 'newGame'
  | 'switchGame'
  | 'review'
  | 'solve'
  | 'cancelSearch'
  | 'enableRowSlides'
  | 'togglePlayback'
  | 'stepPlayback'
  | 'changePlaybackSpeed'
  | 'stopPlayback';

export const CUT_OFF: Message = {
  headline: 'Fifteen is not answering',
  detail: 'Your game is saved up to a moment ago. If it does not come back, reload the window.',
  tone: 'warning',
};

/** What is said under the board. */
export interface Message {
  readonly headline: string;
  readonly detail?: string;
  readonly actions?: readonly Action[];
  readonly tone?: 'win' | 'warning' | 'busy' | 'quiet';
}

/** The one thing that matters most just now. */
export function messageFor(view: PlayView, now: Play, offersRowSlides: boolean): Message {
  const { game, hint, playback } = view;
  if (isGameSolved(game.board, game.goal)) return winMessage(view);
  if (now.covered) {
    return { headline: 'Paused', detail: 'Press a key or click the board to go on.' };
  }
  if (hint && playback) {
    return {
      headline: hintMessage(hint, now).headline,
      actions: ['togglePlayback', 'stepPlayback', 'changePlaybackSpeed', 'stopPlayback'],
    };
  }
  if (hint) return hintMessage(hint, now);
  if (offersRowSlides) {
    return { headline: 'Only a tile beside the gap moves.', actions: ['enableRowSlides'] };
  }
  const actions = game.offersSwitch ? (['switchGame'] as const) : [];
  if (!game.solvable) {
    const detail = `No moves lead to the ${game.goal} goal.`;
    return { headline: 'This position is unsolvable', detail, actions, tone: 'warning' };
  }
  return { ...quietMessage(game, now), actions, tone: 'quiet' };
}

function quietMessage({ goal, assisted, canBringBack }: GameView, now: Play): Message {
  const begun = isBegun(now);
  const task = `Slide the tiles into order, with the gap ${goal === 'blank-last' ? 'last' : 'first'}.`;
  if (!begun && !assisted) {
    return { headline: task, detail: canBringBack ? 'Undo brings back your last game.' : '' };
  }
  const headline =
    begun && !now.running && !isSolved(now) ? 'The clock waits for your next move.' : '';
  return { headline, detail: assisted ? 'Assisted game' : '' };
}

function hintMessage({ best, search }: HintView, { board }: Play): Message {
  const working = search === 'working';
  if (!best) {
    return search === 'working'
      ? { headline: 'Thinking…', actions: ['cancelSearch'], tone: 'busy' }
      : { headline: 'Search cancelled.' };
  }
  const proven = best.remaining === best.lowerBound;
  const toGo = `${proven ? '' : 'at most '}${counted(best.remaining, 'move')} to go`;
  const headline = `${best.tile ? `Move ${describeMove(board, best.tile)}` : 'Thinking'}: ${toGo}`;
  const floor = `It takes at least ${best.lowerBound}.`;
  if (working) {
    return {
      headline,
      detail: `Still searching. ${floor}`,
      actions: ['cancelSearch'],
      tone: 'busy',
    };
  }
  const doubt = search === 'cancelled' ? 'Search cancelled.' : 'Not proven best.';
  return {
    headline,
    detail: proven ? 'This is the shortest way.' : `${doubt} ${floor}`,
    actions: ['solve'],
  };
}

function winMessage({ game, appraisal: { bounds, newBests } }: PlayView): Message {
  const { moves, elapsedMs, assisted } = game;
  if (moves === 0) return { headline: 'This position is already solved.', actions: ['newGame'] };
  const figures = [
    formatTime(elapsedMs),
    counted(moves, 'move'),
    elapsedMs > 0 && `${((moves * 1000) / elapsedMs).toFixed(2)} tiles/s`,
    bounds && bounds.atLeast === bounds.atMost && `shortest ${bounds.atMost}`,
    assisted && 'assisted',
  ];
  const praise = newBests.length > 0 ? `New best ${listed(newBests, 'and')}!` : 'You solved it.';
  return {
    headline: `Congratulations! ${praise}`,
    detail: figures.filter(Boolean).join(' · '),
    actions: ['newGame', 'review'],
    tone: 'win',
  };
}
