import assert from 'node:assert/strict';
import { moveOf, moveTile } from '../../src/engine/moves';
import { LESSONS } from '../../src/method/lessons';
import { PRACTICE } from '../examples';
import { ARROW_KEYS, usePage } from './support';

interface Dealt {
  par: number;
  plan: { text: string; tiles: number[] };
}

describe('Train', () => {
  const used = usePage();

  async function keysFor(tiles: readonly number[]) {
    let board = await used.player.state();
    return tiles.map((tile) => {
      const key = ARROW_KEYS[moveOf(board, tile).direction];
      board = moveTile(board, tile);
      return key;
    });
  }

  const planOnBoard = () => used.player.host.services.session.exercise.drill.plan;
  const fits = () => used.player.status.evaluate((it) => it.scrollHeight <= it.clientHeight);

  it('runs drills by keys and clicks over the game in play, which it gives back', async () => {
    const { player } = used;
    await player.start('1 2 3/4 5 6/0 7 8');
    await player.press('ArrowLeft');
    await player.agrees('1 2 3/4 5 6/7 0 8', 1);
    await player.hears(/Moved 7 left/);
    await player.run('train', { par: 4 });
    await player.reads(/Finish .* in 4 moves\.\s+Par is the fewest moves that do it/);
    await player.reads(/^MOVES\s+0\s+PAR\s+4$/, player.part('.counters'));
    await player.hears(/^Train\. 4 by 4 board\. Gap at row \d, column \d\. Finish .* in 4 moves\./);
    await player.scan('a drill');

    // Keys that are typed ahead do not disturb the finished stage.
    await player.press(...(await keysFor(planOnBoard().moves)), 'ArrowUp', 'ArrowDown');
    await player.reads(/Done in 4 moves\s+Par!/);
    assert.equal((await player.state()).moves, 4);
    await player.scan('a result');

    await player.press('Space');
    await player.reads(/Finish .* in 4 moves/);
    const keys = await keysFor(planOnBoard().moves);
    await player.press('h');
    await player.reads(/Move \d+ \w+: 4 moves to go/);
    const hinted = Number(await player.part('[data-hint]').innerText());
    await player.click(hinted, hinted);
    await player.press(...keys);
    await player.reads(/with help\s+2 over par/);
    assert.ok((await player.status.innerText()).includes(planOnBoard().text));

    await player.button('Watch the plan').dblclick();
    await player.reads(/^Drill/, player.part('.page-header h1'));
    await player.press('Escape');
    await player.reads(/with help\s+2 over par/);
    await player.press('Escape');
    await player.agrees('1 2 3/4 5 6/7 0 8', 1);
  });

  for (const place of ['the editor', 'the side bar']) {
    it(`tells of a miss when it happens, and then says the plan, in ${place}`, async () => {
      const { player } = used;
      if (place === 'the side bar') await player.moveToSideBar();
      const { par, plan } = await player.run<Dealt>('train');
      await player.reads(new RegExp(`in ${par} moves`));
      await player.hasKeyboard();
      const [box, keys] = [await player.board.boundingBox(), await keysFor(plan.tiles)];
      await player.press(...(await keysFor(Array(par + 1).fill(plan.tiles[0]))));
      await player.reads(/You took too many moves, so your level falls to par 4\./);
      await player.hears(/your level falls to par 4\.$/);

      await player.button('Again').click();
      await player.reads(new RegExp(`moves\\.\\s+The plan: ${plan.text}[^]*Show me`));
      await player.hears(new RegExp(`${plan.text}$`));
      await player.press('t');
      await player.hears(new RegExp(`^Finish row 1 in ${par} moves.* The plan: ${plan.text}$`));
      assert.equal(await player.part('[data-hint]').count(), 0);
      assert.deepEqual([await fits(), await player.board.boundingBox()], [true, box]);
      await player.press(...keys);
      await player.reads(/moves\s+Par!\s+Next/);
    });

    it(`says the plan when a taught stage begins, and keeps to it, in ${place}`, async () => {
      const { player } = used;
      if (place === 'the side bar') await player.moveToSideBar();
      for (const lesson of LESSONS) player.host.services.progress.finish(lesson);
      await player.start(PRACTICE);
      const plans = new Map<string, string>();
      for (let step; (step = await player.run('teach')); await player.move(...step.moves)) {
        await player.reads(new RegExp(step.text.replace(/[.()]/g, '\\$&')));
        const [plan] = /The plan: [^.]+\./.exec(await player.status.innerText()) ?? [];
        assert.ok(await fits(), step.text);
        if (step.stage === 'Last three tiles') continue;
        assert.equal(plan !== undefined, !plans.has(step.stage), step.text);
        if (plan) plans.set(step.stage, plan);
      }
      assert.deepEqual([...plans.keys()], ['Row 1', 'Row 2', 'Last two rows']);
    });
  }

  it('is reached through a lesson that is chosen, and then resumed', async () => {
    const { player } = used;
    await player.run('learn');
    await player.hears(/Lesson \d/);
    await player.button('All lessons…').click();
    await player.pick('The pair, the other way round');
    await player.hears(
      /^Lesson 5: The pair, the other way round\. 4 by 4 board\. Gap at [^.]+\. 4 starts/,
    );
    await player.button('Leave the lessons').click();
    await player.part('.stages').waitFor({ state: 'hidden' });
    await player.run('learn');
    await player.reads(/Lesson 5[^]*this time 4 leads/);
    for (let step; (step = await player.run<{ moves: number[] }>('teach'));) {
      await player.move(...step.moves);
    }
    await player.reads(/This way takes 12 moves here, and the usual way takes 2\d/);
    await player.button('Next').click();
    await player.reads(/Drill 1 of 2\. Bring 3 and 4 home[^]*Par is the fewest moves/);
    await player.button('Back to Your Game').click();
    await player.part('.stages').waitFor({ state: 'hidden' });
  });
});
