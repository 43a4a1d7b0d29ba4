import { isGameSolved } from '../../engine/goal';
import { counted } from '../../engine/words';
import { type Play, isBegun, isSolved } from '../../game/play';
import { describeRule } from '../../library/explain';
import type { HintState, PlayState } from '../../protocol/play';
import { describeMove } from '../board/boardView';
import { request } from '../connection';
import { type Action, type Message, commandAction } from './status';
import { isExercise, teachingMessage } from './teaching';
import { nameOfDaily, winMessage } from './win';

export interface Situation {
  readonly state: PlayState;
  readonly now: Play;
  readonly isCutOff: boolean;
  readonly showsMovable: boolean;
  /** The board is too large for its tray. */
  readonly scrolls: boolean;
  readonly speedMode: boolean;
  readonly hasBuildNotice: boolean;
  /** The full explanation of the position is open. */
  readonly isExplained: boolean;
  /** A note that says whether hover play is on, if the player uses it. */
  readonly hoverNote?: string;
}

const CANCEL: Action = { label: 'Cancel', run: () => request('cancelSearch') };

/** Of all that could be said under the board, this chooses what matters most just now. */
export function messageFor(situation: Situation): Message {
  const { state, now, isCutOff } = situation;
  const { game, hint, playback, teaching } = state;
  if (isCutOff) {
    const detail =
      'Play on: your moves count once it answers. If it never does, reload the window.';
    return { headline: 'Fifteen is not answering', detail, tone: 'warning' };
  }
  const around = { ...situation, ...now, isWatching: playback !== undefined };
  const taught = teaching && teachingMessage(teaching, around);
  if (taught && isExercise(teaching) && !now.covered) return taught;
  if (isGameSolved(game.board, game.goal)) return winMessage(state, situation.speedMode);
  if (now.covered) {
    return { headline: 'Paused', detail: 'Press a key or click the board to go on.' };
  }
  if (hint && playback) {
    return { headline: hintMessage(hint, now).headline, actions: ['playback'] };
  }
  if (hint) return hintMessage(hint, now);
  return taught ?? plainMessage(situation);
}

function plainMessage(situation: Situation): Message {
  const { state, now, showsMovable, hoverNote } = situation;
  const { game, player } = state;
  if (showsMovable) {
    const detail = 'To push a whole row or column, drag it towards the gap.';
    return { headline: 'Only a tile beside the gap moves.', detail };
  }
  if (!game.solvable) {
    const detail = 'No moves lead to its goal.';
    return { headline: 'This position is unsolvable', detail, tone: 'warning' };
  }
  const isWaiting = isBegun(now) && !now.running && !isSolved(now);
  const [lead, help] = isBegun(now) || game.assisted ? [] : introduction(situation);
  const notes = [
    hoverNote,
    game.day && nameOfDaily(game.day, player.today),
    game.assisted && 'Assisted game',
  ];
  return {
    headline: isWaiting ? 'The clock waits for your next move.' : (lead ?? ''),
    detail: notes.filter(Boolean).slice(0, 2).join(' · ') || help,
    tone: 'quiet',
  };
}

/** The words under a board before its first move. Someone who knows the game gets none. */
function introduction({ state: { game, player }, speedMode, isExplained }: Situation): string[] {
  if (game.origin === 'loaded') {
    return ['This position is solvable.', isExplained ? '' : describeRule(game.board, game.goal)];
  }
  if (game.goal !== 'blank-last') return ['Put the tiles in the order of the small picture.'];
  if (speedMode || !player.hasNeverWon) return [];
  return ['Put the tiles in order.', 'Click a tile beside the gap, or use the arrow keys.'];
}

function hintMessage({ best, search }: HintState, { board }: Play): Message {
  const busy = { actions: [CANCEL], tone: 'busy' } as const;
  if (!best) {
    return search === 'working'
      ? { headline: 'Thinking…', ...busy }
      : { headline: 'Search cancelled.' };
  }
  const proven = best.remaining === best.lowerBound;
  const toGo = `${proven ? '' : 'at most '}${counted(best.remaining, 'move')} to go`;
  const headline = `${best.tile ? `Move ${describeMove(board, best.tile)}` : 'Thinking'}: ${toGo}`;
  const floor = `It takes at least ${best.lowerBound}.`;
  if (search === 'working') return { headline, detail: `Still searching. ${floor}`, ...busy };
  const doubt = search === 'cancelled' ? 'Search cancelled.' : 'Not proven best.';
  return {
    headline,
    detail: proven ? 'This is the shortest way.' : `${doubt} ${floor}`,
    actions: [commandAction('Show Solution', 'solve')],
  };
}
