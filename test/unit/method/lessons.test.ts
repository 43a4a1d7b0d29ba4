import assert from 'node:assert/strict';
import { range } from '../../../src/engine/board';
import { seededRandom } from '../../../src/engine/random';
import { LESSONS } from '../../../src/method/lessons';
import { Pupil } from './games';

describe('a lesson', () => {
  const expected = [
    { opening: /Bring 1 home/, given: 0, inOrder: 1 },
    { opening: /First put 3/, given: 2, inOrder: 4 },
    { opening: /First put 13/, given: 8, inOrder: 15 },
    { opening: /Bring 1 home/, given: 0, inOrder: 8 },
  ];

  expected.forEach(({ opening, given, inOrder }, index) => {
    const lesson = LESSONS[index];
    it(`"${lesson.title}" is fresh each time, short, and done just when its stage is`, () => {
      const random = seededRandom(lesson.title);
      const starts = range(15).map(() => lesson.deal(random));
      assert.ok(new Set(starts.map(({ tiles }) => tiles.join())).size > 12);
      for (const start of starts) {
        const pupil = new Pupil(start);
        const isInOrder = () =>
          range(inOrder).every((cell) => pupil.board.tiles[cell] === cell + 1);
        assert.match(pupil.step!.text, opening);
        assert.equal(pupil.step!.locked.length, given);
        while (!isInOrder()) {
          assert.ok(lesson.step(pupil.board, undefined));
          pupil.move(pupil.step!.moves[0]);
        }
        assert.equal(lesson.step(pupil.board, undefined), undefined);
        assert.ok(pupil.played.length >= 10 && pupil.played.length <= 45);
      }
    });
  });
});
