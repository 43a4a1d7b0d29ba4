import assert from 'node:assert/strict';
import { BY_CELL, BY_NUMBER, ONE_MOVE_LEFT, PRACTICE } from '../../examples';
import { eventually } from '../../support';
import { type Used, rowsOf } from '../player';

export function playsThePlainGame(used: Used) {
  it('closes the Move Tile box with the panel', async () => {
    const { player } = used;
    await player.window.palette('Fifteen: Move Tile');
    await player.reads(/can move/, player.quickInput);
    await player.window.execute('workbench.action.closeAllEditors');
    await player.quickInput.waitFor({ state: 'hidden' });
  });

  it('deals from the palette without a question, into the one panel', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.window.palette('Fifteen: New Game');
    await eventually(async () => assert.notEqual(rowsOf(await player.state()), PRACTICE));
    await player.sees(rowsOf(await player.state()), 0);
    assert.equal(await player.panelCount(), 1);
    assert.equal(await player.window.panel.locator('[data-tile]').count(), 15);
  });

  it('plays the example by tile number from the palette', async () => {
    const { player } = used;
    await player.start(BY_NUMBER.start);
    await player.window.palette('Fifteen: Move Tile');
    await player.reads(/1, 6 or 7 can move/, player.quickInput);
    for (const [typed, objection] of [
      ['20', /"20" is not a tile: tiles are 1 to 15/],
      ['j12', /"j12" is not a tile number/],
      ['10', /Tile 10 is not beside the gap. 1, 6 or 7 can move/],
      ['[a](command:x)', /is not a tile number/],
    ] as const) {
      await player.type(typed);
      await player.reads(objection, player.quickInput);
      assert.equal(await player.quickInput.locator('.quick-input-message a').count(), 0);
      await player.press('Enter');
      await player.agrees(BY_NUMBER.start, 0);
    }
    let moves = 0;
    for (const { tiles, board } of BY_NUMBER.steps) {
      for (const tile of tiles) {
        await player.type(String(tile));
        await player.press('Enter');
        await player.reads(new RegExp(`can move. ${++moves} move`), player.quickInput);
      }
      await player.agrees(board, moves);
    }
    assert.equal((await player.state()).paused, false, 'the box does not stop the clock');
  });

  it('does not scold the 1 on the way to 15, and closes at the win', async () => {
    const { player } = used;
    await player.start('1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15');
    await player.window.palette('Fifteen: Move Tile');
    await player.reads(/can move/, player.quickInput);
    await player.type('2');
    await player.reads(/not beside/, player.quickInput);
    await player.type('1');
    await player.reads(/11, 14 or 15 can move\. 0/, player.quickInput);
    await player.press('Enter');
    await player.reads(/Tile 1 is not beside/, player.quickInput);
    await player.type('15');
    await player.press('Enter');
    await player.quickInput.waitFor({ state: 'hidden' });
    await player.reads(/Congratulations/);
  });

  it('takes several numbers on a line, up to the first that cannot move, and keeps refusals in sight', async () => {
    const { player } = used;
    await player.start(BY_NUMBER.start);
    await player.window.palette('Fifteen: Move Tile');
    await player.reads(/can move/, player.quickInput);
    await player.press('Enter');
    await player.reads(/Type a tile's number, then Enter: 1, 6 or 7 can move/, player.quickInput);
    await player.type('6, 15 5 9 5');
    await player.press('Enter');
    await player.agrees(BY_NUMBER.steps[2].board, 3);
    await player.reads(/Tile 9 is not beside.*The rest, "5", was not played/, player.quickInput);

    await player.window.page.keyboard.type('j12\n4 99 15 2\n2\n3\n');
    await player.reads(
      /6 moves so far. Refused first: Tile 9 is not beside.*"5", was not played. Refused since: 2 more/,
      player.quickInput,
    );

    // The box holds "32" until the host has emptied it, and then nothing.
    await player.window.withHostFrozen(() => player.window.page.keyboard.type('3\n2'));
    await player.reads(/Typed: "2"\. .* 7 moves so far/, player.quickInput);
  });

  it('moves one tile by Move Tile, even when a click would slide a row', async () => {
    const { player } = used;
    await player.start(BY_NUMBER.start);
    await player.configure('slideRows', true);
    await assert.rejects(player.run('moveTile', 10), /not beside/);
  });

  for (const way of ['coordinates', 'the palette']) {
    it(`plays the example by coordinates, with ${way}`, async () => {
      const { player } = used;
      await player.start({ grid: BY_CELL.grid });
      for (const cell of BY_CELL.refused) await assert.rejects(player.run('moveTile', cell));
      await player.click(5);
      await player.agrees(BY_CELL.start, 0);
      if (way === 'the palette') await player.window.palette('Fifteen: Move Tile');
      for (const [moves, { x, y, tile, board }] of BY_CELL.steps.entries()) {
        if (way === 'coordinates') await player.run('moveTile', { x, y });
        else {
          await player.reads(new RegExp(`can move. ${moves} move`), player.quickInput);
          await player.type(String(tile));
          await player.press('Enter');
        }
        await player.agrees(board, moves + 1);
      }
    });
  }

  it('runs no script but its own, and ignores a malformed message', async () => {
    const { player } = used;
    await player.start(ONE_MOVE_LEFT);
    const blocked = await player.board.evaluate(() => {
      dispatchEvent(new MessageEvent('message', { data: { type: 'replay', line: 7 } }));
      return new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) =>
          resolve(event.violatedDirective),
        );
        document.body.append(
          Object.assign(document.createElement('script'), { text: 'document.body.remove()' }),
        );
      });
    });
    assert.match(String(blocked), /^script-src/);
    await player.sees(ONE_MOVE_LEFT, 0);
  });
}
