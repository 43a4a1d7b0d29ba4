import assert from 'node:assert/strict';
import { lineOf, movesLost, splitsOf, worstStretch } from '../../../src/game/analysis';
import { csvRow, formatCsv } from '../../../src/game/csv';
import { type Summary, summaryOf } from '../../../src/game/records';
import { newBests, statisticsOf, trimmedMean } from '../../../src/game/statistics';
import { gameAt, play, stillTime } from '../games';

let lastId = 0;
function record(timeMs: number, moves = 50, labels: Summary['labels'] = [], size = '4x4'): Summary {
  return {
    id: String(++lastId),
    finishedAt: '',
    size,
    moves,
    multiTileMoves: moves,
    timeMs,
    labels,
  };
}

describe('statistics', () => {
  it('drops one best and one worst from an average', () => {
    assert.equal(trimmedMean([10, 11, 12, 13, 60]), 12);
    assert.equal(trimmedMean([1, 1, 4, 7, 7]), 4);
  });

  it('keeps current and best averages, once there are enough games', () => {
    const games = [10, 11, 12, 13, 60, 20, 20, 20, 20, 20, 20, 20, 50].map((time) =>
      record(time * 1000),
    );
    assert.deepEqual(statisticsOf(games), {
      bestTime: 10_000,
      fewestMoves: 50,
      currentAo5: 20_000,
      bestAo5: 12_000,
      currentAo12: 21_500,
      bestAo12: 17_600,
    });
    assert.equal(statisticsOf(games.slice(0, 4)).currentAo5, undefined);
    assert.equal(statisticsOf(games.slice(0, 11)).bestAo12, undefined);
  });

  it('counts a stopped clock for moves only, undo for time only, and the rest not at all', () => {
    const others = (['assisted', 'restarted', 'seeded', 'loaded', 'practice'] as const).map(
      (label) => record(1, 1, [label]),
    );
    const { bestTime, fewestMoves } = statisticsOf([
      record(900, 90),
      record(100, 70, ['paused']),
      record(700, 10, ['undone']),
      record(2, 2, ['paused', 'undone']),
      ...others,
    ]);
    assert.deepEqual([bestTime, fewestMoves], [700, 70]);
  });

  it('names the bests that a game beats in its size, and not those it ties', () => {
    const earlier = [record(100, 50), record(1, 1, [], '3x3')];
    const game = record(90, 50);
    assert.deepEqual(newBests([...earlier, game], game), ['time']);
    assert.deepEqual(newBests(earlier, record(100, 49)), ['moves']);
    assert.deepEqual(newBests(earlier, record(5, 5, ['assisted'])), []);
  });
});

describe('a finished game', () => {
  function win() {
    const time = stillTime();
    const game = play(gameAt('1 2 3/0 4 5/7 8 6', time, 'loaded'), 1, 1, 4);
    game.labels.add('assisted');
    time.ms += 250;
    return play(game, 5, 6);
  }

  it('counts single-tile and multi-tile moves', () => {
    assert.deepEqual([summaryOf(win()).moves, summaryOf(win()).multiTileMoves], [5, 4]);
  });

  it('is one row of CSV', () => {
    assert.equal(
      formatCsv([csvRow(win())]),
      'finished_at,size,goal,start,solution,moves,multi_tile_moves,time_ms,labels\r\n' +
        '2026-01-01T00:00:00.001Z,3x3,blank-last,1 2 3/0 4 5/7 8 6,DUL2U,5,4,250,loaded assisted\r\n',
    );
  });

  it('splits where each row came to stay', () => {
    assert.deepEqual(splitsOf(lineOf(win())), [2, 5, 5]);
    const unfinished = lineOf(play(gameAt('1 2 3/0 4 5/7 8 6'), 5));
    assert.deepEqual(
      [unfinished.tiles, splitsOf(unfinished)],
      [
        [4, 5],
        [0, undefined, undefined],
      ],
    );
  });

  it('finds the stretch that lost most', () => {
    const distances = [5, 6, 5, 4, 3, 4, 5, 4, 5, 6, 5, 4, 3, 2, 1, 0];
    assert.deepEqual(worstStretch(distances), { from: 4, to: 9, lost: 8 });
    assert.equal(movesLost(distances, 0, 15), 10);
    assert.equal(worstStretch([2, 1, 0]), undefined);
  });
});
