import { type Summary, countsForMoves, countsForTime } from '../../game/records';
import { formatTime } from '../../notation/time';
import { element, iconButton, tableRow } from '../dom';
import { host } from '../connection';

export const HISTORY_HEADINGS = ['Finished', 'Time', 'Moves', 'Multi-tile', 'Notes', 'Actions'];

/** The other labels speak for themselves. */
const REASONS: Partial<Record<Summary['labels'][number], string>> = {
  paused: 'clock stopped',
  undone: 'used undo',
};

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function historyRow(game: Summary): HTMLElement {
  const { id: gameId, labels } = game;
  const date = new Date(game.finishedAt);
  const finished = Number.isNaN(date.getTime()) ? game.finishedAt : DATE.format(date);
  const figure = (text: string, counts: boolean): HTMLElement =>
    element(
      'span',
      counts ? {} : { class: 'uncounted', title: 'Does not count towards bests' },
      text,
    );
  return tableRow([
    finished,
    figure(formatTime(game.timeMs), countsForTime(game)),
    figure(String(game.moves), countsForMoves(game)),
    String(game.multiTileMoves),
    element(
      'span',
      { class: 'labels' },
      ...labels.map((label) => element('span', {}, `${REASONS[label] ?? label} `)),
    ),
    element(
      'span',
      { class: 'row-actions' },
      iconButton('graph-line', 'Review Game', () =>
        host.postMessage({ type: 'reviewRecord', gameId }),
      ),
      iconButton('trash', 'Delete Game', () => host.postMessage({ type: 'deleteRecord', gameId })),
    ),
  ]);
}
