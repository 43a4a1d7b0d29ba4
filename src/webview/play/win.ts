import { counted } from '../../engine/words';
import { daysBetween } from '../../game/day';
import { formatTime } from '../../notation/time';
import type { PlayState } from '../../protocol/play';
import { describeComparison, praiseOf } from './praise';
import { type Message, commandAction } from './status';

const NEW_GAME = commandAction('New Game', 'newGame', 'primary');

/** What is said under a solved board. */
export function winMessage(state: PlayState, speedMode: boolean): Message {
  const { game, win, speed } = state;
  const { moves, elapsedMs, assisted, day, origin } = game;
  if (moves === 0) return { headline: 'This position is already solved.', actions: [NEW_GAME] };
  const result = `${formatTime(elapsedMs, speedMode ? 3 : 0)} · ${counted(moves, 'move')}`;
  const { bounds } = state.shortest;
  const shortest = bounds && bounds.atLeast === bounds.atMost ? bounds.atMost : undefined;
  // The shortest length is not shown for a dealt game. Nobody comes near it, so it would only make
  // a good game look bad.
  const tellsShortest = speedMode || (origin !== 'dealt' && origin !== 'daily');
  const notes = [
    speedMode && elapsedMs > 0 && `${((moves * 1000) / elapsedMs).toFixed(2)} tiles/s`,
    tellsShortest && shortest && `shortest ${shortest}`,
    dailyNote(state),
    assisted && 'assisted',
  ];
  const solve = speed?.latest.find(({ gameId }) => gameId === win?.gameId);
  const bestAverages = solve?.bests.filter((name) => name.startsWith('ao'));
  const comparison = win && describeComparison(win, speedMode);
  return {
    headline: speed?.dnf
      ? `DNF: this solve was ${speed.dnf}, so it does not count.`
      : `Congratulations! ${praiseOf(win ?? {}, game.board, bestAverages)}`,
    result,
    detail: notes.filter(Boolean).join(' · '),
    link: comparison && !speed?.dnf ? commandAction(comparison, 'showRecords') : undefined,
    actions: [
      NEW_GAME,
      commandAction('Review Game', 'review'),
      ...(day ? [commandAction('Copy Result', 'copyResult')] : []),
    ],
    tone: 'win',
  };
}

/**
 * The streak, or else the name of the daily puzzle that was won. While another puzzle is due, the
 * offer of that one already shows the streak.
 */
function dailyNote({ game: { day }, win, player }: PlayState): string | undefined {
  if (!day) return undefined;
  const name = nameOfDaily(day, player.today);
  if (win?.isLaterTry) return `${name}, a later try`;
  const age = daysBetween(day, player.today);
  const endsStreak = player.streak > 1 && !player.due && (age === 0 || age === 1);
  return endsStreak ? `${player.streak}-day streak` : name;
}

export function nameOfDaily(day: string, today: string): string {
  return ['Today’s puzzle', 'Yesterday’s puzzle'][daysBetween(day, today)] ?? `Puzzle of ${day}`;
}
