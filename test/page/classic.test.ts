import assert from 'node:assert/strict';
import { BY_CELL, BY_NUMBER, PRACTICE, PRACTICE_SOLUTION, SOLVED, UNSOLVABLE } from '../examples';
import { usePage } from './support';

describe('the plain game', () => {
  const used = usePage();

  it('has a clock that reads 0 until the first move', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.click(1);
    await player.press('p', 'h');
    await player.reads(/to go/);
    assert.equal(await player.time.innerText(), '0:00');
    assert.deepEqual([(await player.state()).elapsedMs, (await player.state()).paused], [0, false]);
  });

  it('slides a row at a click when that is set, as one step to undo', async () => {
    const { player } = used;
    await player.start(BY_NUMBER.start);
    await player.configure('slideRows', true);
    await player.click(10);
    await player.agrees('3 2 4 14/1 15 5 11/6 13 10 0/7 12 9 8', 3);
    await player.button('Undo Move').click();
    await player.agrees(BY_NUMBER.start, 0);

    await player.configure('slideRows', false);
    await player.click(10);
    await player.hears(/10 cannot move\. It is not beside the gap\.$/);
  });

  it('plays the example by tile number with clicks', async () => {
    const { player } = used;
    const ringed = player.part('.tile.highlighted');
    await player.start(BY_NUMBER.start);
    await player.click(10);
    await player.click(14);
    await player.reads(/Only a tile beside the gap moves/);
    assert.deepEqual(await ringed.allTextContents(), ['1', '6', '7']);
    await player.agrees(BY_NUMBER.start, 0);
    let moves = 0;
    for (const { tiles, board } of BY_NUMBER.steps) {
      await player.click(...tiles);
      await player.agrees(board, (moves += tiles.length));
      assert.equal(await ringed.count(), 0);
    }
  });

  it('wins the practice board in 47 clicks, and the win is final', async () => {
    const { player } = used;
    // A first win has words of its own.
    await player.start('1 2/0 3');
    await player.move(3);
    await player.start(PRACTICE);
    await player.click(...PRACTICE_SOLUTION);
    await player.reads(/Congratulations! No way is shorter.\s+47 moves in \d+:\d\d/);
    await player.click(15);
    await player.press('ArrowRight', 'ControlOrMeta+z');
    await player.agrees(SOLVED, 47);
  });

  it('marks an unsolvable position, and lets it be played', async () => {
    const { player } = used;
    await player.start(UNSOLVABLE);
    await player.reads(/unsolvable/);
    await player.click(14);
    await player.agrees('1 2 3 4/5 6 7 8/9 10 11 12/13 15 0 14', 1);
  });

  it('plays the example by coordinates, with clicks', async () => {
    const { player } = used;
    await player.start({ grid: BY_CELL.grid });
    await player.click(5);
    await player.agrees(BY_CELL.start, 0);
    for (const [moves, { tile, board }] of BY_CELL.steps.entries()) {
      await player.click(tile);
      await player.agrees(board, moves + 1);
    }
  });
});
