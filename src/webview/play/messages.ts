import { isGameSolved } from '../../engine/goal';
import { counted, listed } from '../../engine/words';
import { formatTime } from '../../notation/time';
import type { Action, GameView, HintView, PlayView } from '../../protocol';
import { describeMove } from '../board/boardView';
import type { Predicted } from './prediction';

/** What is said under the board. */
export interface Message {
  readonly headline: string;
  readonly detail?: string;
  readonly actions?: readonly Action[];
  readonly tone?: 'win' | 'warning' | 'busy' | 'quiet';
}

/** The one thing that matters most just now. */
export function messageFor(view: PlayView, now: Predicted, offersRowSlides: boolean): Message {
  const { game, hint, playback } = view;
  if (isGameSolved(game.board, game.goal)) return winMessage(game);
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
  if (!game.solvable) {
    const detail = `No moves lead to the ${game.goal} goal.`;
    return { headline: 'This position is unsolvable', detail, tone: 'warning' };
  }
  return { ...quietMessage(game, now), tone: 'quiet' };
}

function quietMessage(
  { goal, assisted }: GameView,
  { begun, running, solved, canUndo }: Predicted,
): Message {
  const task = `Slide the tiles into order, with the gap ${goal === 'blank-last' ? 'last' : 'first'}.`;
  if (!begun && !assisted) {
    return { headline: task, detail: canUndo ? 'Undo brings back your last game.' : '' };
  }
  const headline = begun && !running && !solved ? 'The clock waits for your next move.' : '';
  return { headline, detail: assisted ? 'Assisted game' : '' };
}

function hintMessage({ best, search }: HintView, { board }: Predicted): Message {
  const working = search === 'working' && best?.remaining !== best?.lowerBound;
  if (!best) {
    return search === 'working'
      ? { headline: 'Thinking…', actions: ['cancelSearch'], tone: 'busy' }
      : { headline: 'Search cancelled.' };
  }
  const proven = best.remaining === best.lowerBound;
  const toGo = `${proven ? '' : 'at most '}${counted(best.remaining, 'move')} to go`;
  const headline = `Move ${describeMove(board, best.tile)}: ${toGo}`;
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

function winMessage({ moves, elapsedMs, shortest, newBests, assisted }: GameView): Message {
  if (moves === 0) return { headline: 'This position is already solved.', actions: ['newGame'] };
  const figures = [
    formatTime(elapsedMs),
    counted(moves, 'move'),
    elapsedMs > 0 && `${((moves * 1000) / elapsedMs).toFixed(2)} tiles/s`,
    shortest !== undefined && `shortest ${shortest}`,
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
