import { counted } from '../../engine/words';
import { formatTime } from '../../notation/time';
import type { RecordsView } from '../../protocol/records';
import {
  definitions,
  element,
  icon,
  iconButton,
  setAvailable,
  setChildren,
  table,
  textButton,
} from '../dom';
import { host, request, runCommand } from '../connection';
import type { Page } from '../page';
import { backOnEscape, pageHeader } from '../pageHeader';
import { Plot } from '../plot';
import { HISTORY_HEADINGS, historyRow } from './history';
import { progressPlot } from './progress';

const WHAT_COUNTS =
  'A game counts when it is freshly dealt and played without help. A stopped clock sets no time, and undo sets no fewest moves.';

export class RecordsPage implements Page {
  readonly root = element('main', { class: 'sheet records' });
  private readonly sizes = element('select', { 'aria-label': 'Size' });
  private readonly tools = element(
    'div',
    { class: 'toolbar' },
    this.sizes,
    iconButton('export', 'Export Records…', () => runCommand('exportRecords')),
    iconButton('clear-all', 'Delete All Records…', () => request('deleteAllRecords')),
  );
  private readonly header = pageHeader('Records', this.tools);
  private readonly empty = element(
    'div',
    { class: 'empty' },
    icon('graph'),
    element('p', {}, 'No finished games yet. Win one, and it appears here.'),
    textButton('Play', () => request('back'), 'primary'),
  );
  private readonly figures = element('dl', { class: 'figures' });
  private readonly plot = new Plot();
  private readonly note = element('p', { class: 'note' });
  private readonly rows = element('tbody');
  private readonly history = element(
    'div',
    { class: 'history' },
    table('History', HISTORY_HEADINGS, this.rows),
  );
  private readonly place = element('span', { role: 'status' });
  private readonly newer = iconButton('chevron-left', 'Newer Games', () =>
    this.browse(this.page - 1),
  );
  private readonly older = iconButton('chevron-right', 'Older Games', () =>
    this.browse(this.page + 1),
  );
  private readonly pager = element('div', { class: 'pager' }, this.newer, this.place, this.older);
  private page = 0;

  constructor() {
    this.sizes.addEventListener('change', () => this.browse(0));
  }

  update(view: RecordsView): void {
    const { sizes, size, times, games, page, pages, total } = view;
    this.page = page;
    this.tools.hidden = total === 0;
    const content = [this.figures, this.plot.root, this.note, this.history, this.pager];
    setChildren(this.root, [this.header, ...(total === 0 ? [this.empty] : content)]);
    this.sizes.replaceChildren(
      ...sizes.map((name) => new Option(name, name, false, name === size)),
    );
    this.figures.replaceChildren(...definitions(figuresOf(view)));
    this.plot.root.hidden = times.length < 2;
    if (times.length >= 2) this.plot.draw(progressPlot(times));
    this.note.textContent = `${times.length < 2 ? 'Win two games that count to see your progress. ' : ''}${WHAT_COUNTS}`;
    this.rows.replaceChildren(...games.map(historyRow));
    this.place.textContent = `${counted(total, 'game')}${pages > 1 ? `, page ${page + 1} of ${pages}` : ''}`;
    this.newer.hidden = this.older.hidden = pages < 2;
    setAvailable(this.newer, page > 0);
    setAvailable(this.older, page < pages - 1);
  }

  focus(): void {
    this.header.querySelector('button')?.focus({ preventScroll: true });
  }

  readonly handleKey = backOnEscape;

  private browse(page: number): void {
    host.postMessage({ type: 'browseRecords', size: this.sizes.value, page: Math.max(page, 0) });
  }
}

function figuresOf({ statistics }: RecordsView): { name: string; value: string }[] {
  const time = (ms?: number): string => (ms === undefined ? '–' : formatTime(ms));
  return [
    { name: 'Best time', value: time(statistics.bestTime) },
    { name: 'Fewest moves', value: String(statistics.fewestMoves ?? '–') },
    { name: 'Current ao5', value: time(statistics.currentAo5) },
    { name: 'Best ao5', value: time(statistics.bestAo5) },
    { name: 'Current ao12', value: time(statistics.currentAo12) },
    { name: 'Best ao12', value: time(statistics.bestAo12) },
  ];
}
