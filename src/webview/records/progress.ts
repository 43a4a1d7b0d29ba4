import { counted } from '../../engine/words';
import { trimmedMean } from '../../game/statistics';
import { formatTime } from '../../notation/time';
import type { PlotContent, Series } from '../plot';

/** @param times At least two, oldest first. */
export function progressPlot(times: readonly number[]): PlotContent {
  const series: Series[] = [
    { kind: 'main', name: 'Time', points: times.map((time, i) => [i + 1, time]) },
  ];
  if (times.length > 5) {
    series.push({
      kind: 'guide',
      name: 'ao5',
      points: times.slice(4).map((_, i) => [i + 5, trimmedMean(times, i, i + 5)]),
    });
  }
  const [first, last] = [times[0], times[times.length - 1]].map((time) => formatTime(time));
  return {
    series,
    x: [1, times.length],
    xName: 'games that count',
    formatY: (time) => formatTime(time, 1),
    description: `The times of ${counted(times.length, 'game')}, from ${first} at first to ${last} now. The history lists each.`,
  };
}
