import { isGameSolved } from '../../engine/goal';
import { counted, listed } from '../../engine/words';
import { type Play, isBegun, isSolved } from '../../game/play';
import { formatTime } from '../../notation/time';
import type { HintState, PlayState } from '../../protocol/play';
import { describeMove } from '../board/boardView';
import { request } from '../connection';
import { type Action, type Message, commandAction } from './status';
import { isExercise, teachingMessage } from './teaching';

export interface Situation {
  readonly state: PlayState;
  readonly now: Play;
  readonly isCutOff: boolean;
  readonly showsMovable: boolean;
  /** The board is too large for its tray. */
  readonly scrolls: boolean;
  readonly speedMode: boolean;
  /** What hover play is doing, where that is worth a word. */
  readonly hoverNote?: string;
}

const HOW_TO_MOVE = 'Click a tile beside the gap to move it.';
const NEW_GAME = commandAction('New Game', 'newGame', 'primary');
const SWITCH_GAME = commandAction('Switch Game…', 'switchGame');
const CANCEL: Action = { label: 'Cancel', run: () => request('cancelSearch') };
const FOR_NEWCOMERS = [
  commandAction('Teach me this one', 'teach'),
  commandAction('Learn to Solve', 'learn', 'link'),
];

/** The one thing that matters most just now. */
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
  if (isGameSolved(game.board, game.goal)) return withSwitch(winMessage(situation), state);
  if (now.covered) {
    return { headline: 'Paused', detail: 'Press a key or click the board to go on.' };
  }
  if (hint && playback) {
    // The moves of a playing solution are announced already.
    const { headline } = hintMessage(hint, now);
    return { headline, actions: ['playback'], isSilent: playback.playing };
  }
  if (hint) return hintMessage(hint, now);
  return withSwitch(taught ?? plainMessage(situation), state);
}

function withSwitch(message: Message, { game }: PlayState): Message {
  const { actions = [] } = message;
  return game.offersSwitch
    ? { ...message, actions: [...actions.slice(0, 2), SWITCH_GAME] }
    : message;
}

function plainMessage(situation: Situation): Message {
  const { now, showsMovable, speedMode, hoverNote } = situation;
  const { game, player } = situation.state;
  const offers = player.hasNeverWon && !speedMode ? FOR_NEWCOMERS : [];
  if (showsMovable) {
    const detail = 'To push a whole row or column, drag it towards the gap.';
    return { headline: 'Only a tile beside the gap moves.', detail, actions: offers };
  }
  if (!game.solvable) {
    const detail = 'No moves lead to its goal.';
    return { headline: 'This position is unsolvable', detail, tone: 'warning' };
  }
  const isWaiting = isBegun(now) && !now.running && !isSolved(now);
  const task = `Slide the tiles into ${game.goal === 'blank-last' ? 'order, with the gap last' : 'the order of the small picture'}.`;
  const isFresh = !isBegun(now) && !game.assisted;
  const notes = [
    hoverNote,
    game.day && `Daily puzzle of ${game.day}`,
    game.assisted && 'Assisted game',
    isFresh && game.canBringBack && !speedMode && 'Undo brings back your last game.',
  ];
  return {
    headline: isWaiting ? 'The clock waits for your next move.' : isFresh && !speedMode ? task : '',
    detail:
      notes.filter(Boolean).slice(0, 2).join(' · ') ||
      (isFresh && offers.length > 0 ? HOW_TO_MOVE : ''),
    actions: offers,
    tone: 'quiet',
  };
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

function winMessage({ state: { game, appraisal }, speedMode }: Situation): Message {
  const { moves, elapsedMs, assisted, day } = game;
  const { bounds, newBests, streak } = appraisal;
  if (moves === 0) return { headline: 'This position is already solved.', actions: [NEW_GAME] };
  const notes = [
    speedMode && elapsedMs > 0 && `${((moves * 1000) / elapsedMs).toFixed(2)} tiles/s`,
    bounds && bounds.atLeast === bounds.atMost && `shortest ${bounds.atMost}`,
    assisted && 'assisted',
    day && (streak ? `${streak}-day streak` : `daily puzzle of ${day}`),
  ];
  const praise = newBests.length > 0 ? `New best ${listed(newBests, 'and')}!` : 'You solved it.';
  return {
    headline: `Congratulations! ${praise}`,
    result: `${formatTime(elapsedMs, speedMode ? 3 : 0)} · ${counted(moves, 'move')}`,
    detail: notes.filter(Boolean).join(' · '),
    actions: [
      NEW_GAME,
      commandAction('Review Game', 'review'),
      commandAction('Copy Result', 'copyResult'),
    ],
    tone: 'win',
  };
}
