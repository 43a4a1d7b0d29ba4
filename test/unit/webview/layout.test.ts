import assert from 'node:assert/strict';
import { layoutFor } from '../../../src/webview/board/layout';

const EM = 13;

describe('the layout', () => {
  for (const [paneWidth, paneHeight, width, height, layout] of [
    [1230, 740, 4, 4, 'stacked'],
    [1230, 740, 20, 20, 'beside'],
    [932, 416, 20, 20, 'beside'],
    [932, 416, 20, 2, 'stacked'],
    [900, 220, 20, 2, 'beside'],
    [1200, 200, 2, 2, 'beside'],
    [300, 300, 4, 4, 'stacked'],
    [170, 800, 20, 20, 'stacked'],
  ] as const) {
    it(`of ${width}×${height} in a ${paneWidth}×${paneHeight} pane is ${layout}`, () => {
      const pane = { width: paneWidth / EM, height: paneHeight / EM };
      assert.equal(layoutFor(pane, { width, height }), layout);
    });
  }
});
