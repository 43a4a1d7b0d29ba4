import { counted } from '../../engine/words';
import {
  type Line,
  type TimedSplit,
  costliestSplit,
  movesOverMethod,
  timedSplits,
} from '../../game/analysis';
import { formatTime } from '../../notation/time';
import { element, iconButton, table, tableRow, textButton } from '../dom';

/**
 * The stage that cost most, and a table of them all. Nothing for a game without stages.
 *
 * @param practise Is given the number of moves after which the chosen stage began.
 */
export function splitsSection(line: Line, practise: (moves: number) => void): HTMLElement[] {
  const splits = timedSplits(line);
  const costliest = costliestSplit(splits);
  if (!costliest) return [];
  const rows = splits.map((split) => {
    const row = tableRow([
      split.isDone ? split.stage : `${split.stage}, so far`,
      formatTime(split.timeMs, 1),
      String(split.to - split.from),
      String(split.methodMoves),
      iconButton('mortar-board', `Practise ${split.stage}`, () => practise(split.from)),
    ]);
    row.classList.toggle('costliest', split === costliest);
    return row;
  });
  return [
    element(
      'div',
      { class: 'finding advice' },
      element('p', {}, advise(costliest)),
      textButton('Practise this stage', () => practise(costliest.from)),
    ),
    element(
      'div',
      { class: 'splits' },
      table(
        'Splits',
        ['Stage', 'Time', 'Moves', 'Method', 'Practise'],
        element('tbody', {}, ...rows),
      ),
    ),
  ];
}

function advise(split: TimedSplit): string {
  const { stage, from, to, methodMoves, isDone, tip } = split;
  const isOver = movesOverMethod(split) > 0;
  if (isDone && !isOver) {
    return `No stage took more moves than the method of Teach Me. ${stage} took the most time.`;
  }
  const opening = isOver ? `${stage} cost most` : `${stage}, still under way`;
  const moves = counted(to - from, 'move') + (isDone ? '' : ' so far');
  return `${opening}: ${moves}, where the method of Teach Me takes ${methodMoves}. ${tip}`;
}
