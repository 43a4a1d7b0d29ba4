import assert from 'node:assert/strict';
import { type OfferFacts, offerFor } from '../../../src/webview/play/offer';

const REGULAR: OfferFacts = {
  hasBuildNotice: false,
  isOccupied: false,
  phase: 'fresh',
  isLoaded: false,
  isAssisted: false,
  speedMode: false,
  hasJustReplaced: false,
  hasNeverWon: false,
  hasDoneLessons: false,
  mayOfferTraining: false,
  daily: { streak: 9 },
};

/** The offers under a fresh board, during play and on the win. */
const offers = (facts: Partial<OfferFacts>) =>
  (['fresh', 'begun', 'won'] as const).map((phase) => offerFor({ ...REGULAR, ...facts, phase }));
const NONE = [undefined, undefined, undefined];

describe('the one offer under the board', () => {
  const everything = { hasJustReplaced: true, hasNeverWon: true, mayOfferTraining: true };

  it('is the daily puzzle between games, until that is won', () => {
    assert.deepEqual(offers({}), ['daily', undefined, 'daily']);
    assert.deepEqual(offers({ daily: undefined }), NONE);
  });

  it('is one way to learn for someone who has never won, and never the daily puzzle', () => {
    assert.deepEqual(offers({ hasNeverWon: true }).slice(0, 2), ['lessons', 'lessons']);
    assert.equal(offers({ hasNeverWon: true, hasDoneLessons: true })[0], 'teaching');
  });

  it('is training at a win without help, ahead of the daily puzzle', () => {
    assert.deepEqual(offers({ mayOfferTraining: true }), ['daily', undefined, 'training']);
    assert.equal(offers({ mayOfferTraining: true, isAssisted: true })[2], 'daily');
  });

  it('is the way back to a replaced game before any invitation', () => {
    assert.deepEqual(offers(everything), ['lastGame', 'lastGame', 'training']);
  });

  it('is nothing during help, a lesson or a drill', () => {
    assert.deepEqual(offers({ ...everything, isOccupied: true }), NONE);
  });

  it('is no lesson or training under a loaded board', () => {
    const loaded = { ...everything, hasJustReplaced: false, isLoaded: true };
    assert.deepEqual(offers(loaded), [undefined, undefined, 'daily']);
  });

  it('is in speed mode only the daily puzzle, for someone with a streak to keep', () => {
    assert.deepEqual(offers({ ...everything, speedMode: true }), ['daily', undefined, 'daily']);
    assert.deepEqual(offers({ ...everything, speedMode: true, daily: { streak: 0 } }), NONE);
  });

  it('is the end of a build, whatever else is going on', () => {
    for (const other of [everything, { isOccupied: true }, { speedMode: true }]) {
      assert.deepEqual(offers({ ...other, hasBuildNotice: true }), ['build', 'build', 'build']);
    }
  });
});
