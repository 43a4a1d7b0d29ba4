import { counted } from '../../engine/words';
import { type Line, isExact, worstStretch } from '../../game/analysis';
import type { AnalysisState } from '../../protocol/replay';
import type { PlotContent, Point, Series } from '../plot';

/** "23 moves", or "between 90 and 104 moves". */
export function describeDistance(
  { upperBounds, lowerBounds }: AnalysisState,
  index: number,
): string {
  const [lower, upper] = [lowerBounds[index], counted(upperBounds[index], 'move')];
  return lower === upperBounds[index] ? upper : `between ${lower} and ${upper}`;
}

/** The review in words. */
export function summarise(analysis: AnalysisState, { tiles, usedUndo }: Line): string {
  const { upperBounds, search, reviewed } = analysis;
  const progress = `${reviewed} of ${counted(tiles.length + 1, 'position')}`;
  if (search === 'working') return `Reviewing: ${progress}…`;
  const undo = usedUndo ? ' Moves that you undid are left out.' : '';
  if (search === 'cancelled' && !isExact(analysis)) {
    return `Cancelled after ${progress}. The rest are bounds.${undo}`;
  }
  if (!isExact(analysis)) {
    return `These distances are bounds, since they cannot all be proven. The start takes ${describeDistance(analysis, 0)}.${undo}`;
  }
  const opening = `${counted(tiles.length, 'move')} played; the shortest solution takes ${upperBounds[0]}.`;
  const worst = worstStretch(upperBounds);
  if (!worst) {
    const praise = usedUndo ? ' Every move that you kept went closer.' : ' Every move went closer.';
    return opening + (tiles.length > 0 ? praise : '') + undo;
  }
  const where =
    worst.to - worst.from > 1 ? `moves ${worst.from + 1} to ${worst.to}` : `move ${worst.to}`;
  return `${opening} The costliest detour, ${where}, added ${worst.lost}: step through it to see the shorter way.${undo}`;
}

/** The last x of the plot: the end of the game or of perfect play, whichever is later. */
export function plotSpan({ upperBounds }: AnalysisState): number {
  return Math.max(upperBounds.length - 1, upperBounds[0], 1);
}

export function distancePlot(analysis: AnalysisState, line: Line): PlotContent {
  const { upperBounds, lowerBounds } = analysis;
  const pointsOf = (values: readonly number[]): Point[] => values.map((y, x) => [x, y]);
  const exact = isExact(analysis);
  const [start] = upperBounds;
  const series: Series[] = [
    {
      kind: 'guide',
      name: start === lowerBounds[0] ? 'Perfect play' : 'Best known play',
      points: [
        [0, start],
        [start, 0],
      ],
    },
    { kind: 'main', name: exact ? 'Moves to the goal' : 'At most', points: pointsOf(upperBounds) },
  ];
  if (!exact) series.push({ kind: 'bound', name: 'At least', points: pointsOf(lowerBounds) });
  const worst = exact ? worstStretch(upperBounds) : undefined;
  return {
    series,
    x: [0, plotSpan(analysis)],
    xName: 'moves played',
    formatY: String,
    band: worst && { ...worst, name: 'Most lost' },
    description: `Distance to the goal after each move. ${summarise(analysis, line)}`,
  };
}
