import assert from 'node:assert/strict';
import { type TestWindow, useDesk } from './desk';

const TRAPPED = '1 2 4 3/12 14 6 0/5 9 13 15/10 8 7 11';

describe('the teacher', () => {
  const used = useDesk();
  const teacherOf = (window: TestWindow) => window.parts.teacher;

  async function teach(position: string) {
    const window = used.desk.open();
    const teacher = teacherOf(window);
    await window.start(position);
    window.session.setTeaching(true);
    return { window, teacher };
  }

  it('keeps a step through moves and undo, and not into another game', async () => {
    const { window, teacher } = await teach(TRAPPED);
    await window.move(6, 4, 3, 6);
    await window.undo();
    assert.match(teacher.step!.text, /^4 is trapped/);
    await window.start('1 2 3 0/12 14 4 6/5 9 13 15/10 8 7 11');
    assert.equal(teacher.state, undefined);
    window.session.setTeaching(true);
    assert.match(teacher.step!.text, /First put 3/);
  });

  it('marks a move, and asked again plays the rest of the step and no more', async () => {
    const { window, teacher } = await teach(TRAPPED);
    const { moves } = teacher.step!;
    teacher.showMe();
    await used.desk.wait(3000);
    assert.deepEqual([teacher.state?.nextTile, window.game.now.moves], [moves[0], 0]);
    teacher.showMe();
    await used.desk.wait(20_000);
    assert.equal(window.game.now.moves, moves.length);
    assert.match(teacher.step!.text, /^Now put 3 back/);
    assert.deepEqual([teacher.state?.isShowing, teacher.state?.nextTile], [false, undefined]);
  });

  it('stops showing when asked, and when the player moves', async () => {
    for (const interrupt of ['ask', 'move']) {
      const { window, teacher } = await teach(TRAPPED);
      teacher.showMe();
      teacher.showMe();
      await used.desk.wait(1000);
      if (interrupt === 'ask') teacher.showMe();
      else await window.move(teacher.step!.moves[0]);
      const { moves } = window.game.now;
      await used.desk.wait(5000);
      assert.deepEqual(
        [window.game.now.moves, teacher.state?.isShowing],
        [moves, false],
        interrupt,
      );
    }
  });

  it('goes on after a reload, and stays stopped after another', async () => {
    const { window } = await teach(TRAPPED);
    await window.move(6);
    await used.desk.wait(1000);
    const second = window.reload();
    const teacher = teacherOf(second);
    await second.look();
    assert.match(teacher.step!.text, /^4 is trapped/);
    teacher.stop();
    await used.desk.wait(1000);
    const third = second.reload();
    const idle = teacherOf(third);
    await third.look();
    assert.deepEqual([idle.state, third.game.labels.has('assisted')], [undefined, true]);
  });

  it('stops showing at a hint, and leaves the next move marked', async () => {
    const { window, teacher } = await teach(TRAPPED);
    teacher.playStep();
    await used.desk.wait(1000);
    teacher.markMove();
    await used.desk.wait(5000);
    assert.deepEqual([window.game.now.moves, teacher.state?.nextTile], [1, teacher.step!.moves[0]]);
  });
});
