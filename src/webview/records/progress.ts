import { counted } from '../../engine/words';
import { rollingAverages } from '../../game/statistics';
import { formatTime } from '../../notation/time';
import type { PlotContent, Point, Series } from '../plot';

/** @param stretches At least two times in all, oldest first. No average spans two stretches. */
export function progressPlot(stretches: readonly (readonly number[])[]): PlotContent {
  const times = stretches.flat();
  const averages: Point[] = [];
  let before = 0;
  for (const stretch of stretches) {
    rollingAverages(stretch, 5).forEach((time, i) => averages.push([before + i + 5, time]));
    before += stretch.length;
  }
  const series: Series[] = [
    { kind: 'main', name: 'Time', points: times.map((time, i) => [i + 1, time]) },
  ];
  if (averages.length > 1) series.push({ kind: 'guide', name: 'ao5', points: averages });
  const [first, last] = [times[0], times[times.length - 1]].map((time) => formatTime(time));
  return {
    series,
    x: [1, times.length],
    xName: 'games that count',
    formatY: (time) => formatTime(time, 1),
    description: `The times of ${counted(times.length, 'game')}, from ${first} at first to ${last} now. The history lists each.`,
  };
}
