import assert from 'node:assert/strict';
import { HARD, NINE_MOVES, PRACTICE } from '../examples';
import { eventually, usePage } from './support';

const LOYD = '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0';
const EDX = '1,2,5,3,4,0,6,7,8';

describe('explaining positions and checking solutions', () => {
  const used = usePage();

  const marked = (tiles: string[]) =>
    eventually(async () =>
      assert.deepEqual(await used.player.part('.tile.highlighted').allTextContents(), tiles),
    );

  it("explains Sam Loyd's board as it is played, and switches its goal", async () => {
    const { player } = used;
    const working = player.part('.working');
    await player.start(LOYD);
    await player.reads(/goal: blank-last/, working);
    await working.locator('summary').click();
    await player.reads(/1 \+ 0 = 1 is odd[^]*14 and 15 swapped/, working);
    await player.click(12);
    await player.reads(/4 \+ 1 = 5 is odd/, working);
    await marked(['14', '15']);
    await player.resizePane({ width: 852, height: 468 });
    await eventually(async () => {
      const { width } = (await player.board.boundingBox()) ?? { width: 0 };
      assert.ok(width > 250 && width < 500, `${width} px`);
    });
    await player.button('blank-first').click();
    await player.agrees(LOYD, 0);
    await player.reads(/goal: blank-first[^]*1 \+ 3 = 4 is even/, working);
    await marked([]);
  });

  it('switches to the goal that an answer reaches, and judges a length', async () => {
    const { player } = used;
    await player.start(EDX);
    await player.check("['Up', 'Left', 'Left']");
    await player.reads(/reaches the blank-first goal instead/, player.part('h2'));
    await player.button('Use the blank-first goal').click();
    await player.reads(
      /solves the puzzle in 3 moves[^]*Goal: blank-first/,
      player.part('.findings'),
    );
    await player.part('h2 .codicon-pass').waitFor();
    assert.equal((await player.state()).goal, 'blank-first');
    await player.check('21');
    await player.reads(/The claim is wrong[^]*it has 3/, player.part('.findings'));
  });

  it('explains a position by its inversions, distance and shortest solution', async () => {
    const { player } = used;
    const working = player.part('.working');
    await player.start('1 3 4/8 0 2/7 6 5');
    await working.locator('summary').click();
    await player.reads(/Inversions\s+9\s[^]*9 is odd[^]*reach\s+spiral[^]*there is none/, working);
    await player.start(PRACTICE);
    await player.reads(/Manhattan distance\s+31\s+Shortest solution\s+47 moves/, working);
    await player.start(HARD);
    await player.reads(/Shortest solution\s+between \d+ and \d+ moves/, working);
  });

  it('opens an answer at its illegal move, and a long one where it strayed', async () => {
    const { player } = used;
    await player.start(NINE_MOVES);
    await player.check('4 3 15 1');
    await player.reads(/Move 3 is illegal/, player.part('.findings'));
    await player.sees('2 0 3 4/1 5 7 8/9 6 10 12/13 14 11 15');
    await marked(['15']);
    await player.check('4 7 7 3 2 1 5 6 10 11 15');
    await player.reads(/shortest of 9[^]*1 move strayed.*:\s+Move 2/, player.part('.findings'));
    await player.reads(/^2 moves longer than the shortest$/, player.part('h2'));
    assert.equal(await player.part('h2 .codicon-warning').count(), 1);
    await player.reads(/After move 1\s+Next: 7 up · Better: 3 right/, player.part('.readout'));
    await marked(['7']);
  });

  it("reads an answer from the centre that stops short as the blank's, and switches", async () => {
    const { player } = used;
    await player.start('8 1 3/4 0 2/7 6 5');
    await player.check('right, down');
    await player.sees('8 1 3/4 2 5/7 6 0');
    await player.button('Read as tile directions').click();
    await player.sees('0 1 3/8 4 2/7 6 5');
  });
});
