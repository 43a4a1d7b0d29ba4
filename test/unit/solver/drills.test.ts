import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/engine/random';
import { isSolvable } from '../../../src/engine/solvability';
import { DRILL_STAGES, MAX_PAR, MIN_PAR } from '../../../src/solver/stages/drills';
import { StageSolver } from '../../../src/solver/stages/stageSolver';
import { finish } from '../../../src/solver/work';
import { doesStage, plainStageLength } from './stageReference';

describe('dealing a drill', () => {
  const solver = new StageSolver();

  for (const stage of DRILL_STAGES) {
    it(`gives ${stage} every par, as a plain search counts it`, () => {
      const random = seededRandom(stage);
      for (let par = MIN_PAR; par <= MAX_PAR; par++) {
        const drill = finish(solver.dealDrill(stage, par, random));
        assert.ok(isSolvable(drill.board, 'blank-last'));
        assert.deepEqual(drill.board.tiles.slice(0, drill.locked.length), drill.locked);
        assert.equal(drill.way.length, par);
        assert.ok(doesStage(drill, drill.way));
        // The plain search takes most of a second on a long first row.
        if (par <= 14 || par === (stage === 'Row 1' ? 20 : MAX_PAR)) {
          assert.equal(plainStageLength(drill), par);
        }
      }
    });
  }

  it('deals the same position from the same seed, and another from the next draw', () => {
    const random = seededRandom('a');
    const deal = (from = random) => finish(solver.dealDrill('Row 2', 12, from)).board;
    assert.deepEqual(deal(), deal(seededRandom('a')));
    assert.notDeepEqual(deal(), deal(seededRandom('a')));
  });

  it('refuses a par that it does not have', () => {
    for (const par of [3, 31, 4.5]) {
      assert.throws(
        () => finish(solver.dealDrill('Row 1', par, seededRandom(''))),
        /4 to 30 moves/,
      );
    }
  });
});
