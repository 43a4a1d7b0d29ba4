import { type Line, splitsOf } from '../../game/analysis';
import { formatTime } from '../../notation/time';
import { element, table, tableRow } from '../dom';

export function splitsTable(line: Line): HTMLElement {
  const rows = splitsOf(line).map((moves, y) =>
    tableRow(
      moves === undefined
        ? [`Row ${y + 1}`, 'not yet', '']
        : [`Row ${y + 1}`, formatTime(line.times[moves - 1] ?? 0), String(moves)],
    ),
  );
  return table('Splits', ['In place for good', 'Time', 'Moves'], element('tbody', {}, ...rows));
}
