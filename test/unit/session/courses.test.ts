import assert from 'node:assert/strict';
import { LESSONS } from '../../../src/method/lessons';
import { type TestWindow, useDesk } from './desk';
import { stageSolver } from './stageSolver';

describe('the courses', () => {
  const used = useDesk();
  beforeEach(() => (used.desk.solver = stageSolver().client));

  async function finishPart(window: TestWindow) {
    const { teacher, trainer, courses } = window.parts;
    assert.equal(courses.state?.isDone, false);
    await window.move(...(trainer.drill?.way ?? []));
    while (teacher.step) await window.move(teacher.step.moves[0]);
    assert.equal(courses.state?.isDone, true);
  }

  it('lead through the first course at no cost to the game, and then into a taught one', async () => {
    const window = used.desk.open();
    const { courses, progress, teacher } = window.parts;
    await window.start('1 2 3/4 5 6/0 7 8');
    await window.move(7);
    const before = await window.look();
    courses.start(progress.nextLesson);
    for (const index of [0, 1, 2, 3]) {
      if (index > 0) await courses.goOn();
      assert.deepEqual([courses.state?.index, progress.coursesFinished], [index, 0]);
      await finishPart(window);
    }
    await used.desk.wait(3000);
    assert.deepEqual(await used.desk.open().look(), before);
    await courses.goOn();
    assert.deepEqual([courses.state, teacher.step?.stage], [undefined, 'Row 1']);
    assert.deepEqual([progress.coursesFinished, progress.hasTrained], [1, false]);
    assert.equal(progress.nextLesson, LESSONS[4]);
  });

  it('follow each lesson of the second course with its drills, and the course with Train', async () => {
    const window = used.desk.open();
    const { courses, progress, trainer } = window.parts;
    courses.start(LESSONS[4]);
    for (const index of [4, 5, 6, 7]) {
      for (const part of index === 7 ? [0, 1, 2, 3] : [0, 1, 2]) {
        assert.deepEqual([courses.state?.index, courses.state?.part], [index, part]);
        assert.equal(progress.hasFinished(LESSONS[index]), false);
        await finishPart(window);
        if (part === 0) assert.match(courses.state!.payoff!, /^This way takes \d+ moves here/);
        await courses.goOn();
      }
    }
    assert.deepEqual([courses.state, trainer.state?.par], [undefined, 5]);
    assert.deepEqual([progress.hasTrained, progress.nextLesson], [true, LESSONS[0]]);
  });

  it('go on after a reload where the player left off', async () => {
    const window = used.desk.open();
    window.parts.courses.start(LESSONS[2]);
    assert.equal(window.reload().parts.progress.nextLesson, LESSONS[2]);
    await finishPart(window);
    assert.equal(window.reload().parts.progress.nextLesson, LESSONS[3]);
  });

  it('stay in the part for another position, for a restart and for an early Next', async () => {
    const window = used.desk.open();
    const { courses, teacher, trainer } = window.parts;
    courses.start(LESSONS[4]);
    await window.move(teacher.step!.moves[0]);
    window.session.restart();
    await courses.goOn();
    assert.match(teacher.step!.text, /this time 4 leads/);
    courses.start(LESSONS[4], 2);
    const { board } = trainer.drill!;
    await courses.dealAnother();
    assert.notDeepEqual(trainer.drill?.board, board);
    assert.deepEqual([courses.state?.index, courses.state?.part], [4, 2]);
  });
});
