import assert from 'node:assert/strict';
import { beginsChord, keyOf, opensPalette } from '../../../src/webview/play/keys';

/** The three rows of letters, as each layout prints them. */
const QWERTY = "qwertyuiop[] asdfghjkl;' zxcvbnm,./";
const LAYOUTS = {
  QWERTY,
  AZERTY: 'azertyuiop^$ qsdfghjklmù wxcvbn,;:!',
  Dvorak: "',.pyfgcrl/] aoeuidhtns\\ ;qjkxbmwvz",
  Colemak: "qwfpgjluy;[] arstdhneio' zxcvbkm,./",
  Workman: "qdrwbjfup;[] ashtgyneoi' zxmcvkl,./",
  'Turkish F': 'fgğıodrnhpqw uieaütkmlyş jövcçzsb.,',
};
const RUSSIAN = 'йцукенгшщзхъ фывапролджэ ячсмитьбю.';
const LEGEND = {
  w: 'U',
  a: 'L',
  s: 'D',
  d: 'R',
  n: 'newGame',
  r: 'restart',
  p: 'pause',
  h: 'hint',
  t: 'teach',
  b: 'readBoard',
};

function effectOf(key: string, code = '') {
  const found = keyOf({ key, code } as KeyboardEvent);
  return found?.name === 'arrow' ? found.direction : found?.name;
}

function press(layout: string, letter: string) {
  return effectOf(letter, `Key${QWERTY[layout.indexOf(letter)].toUpperCase()}`);
}

describe('keys', () => {
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    it(`do what the legend says on ${name}, and no other letter does more than move`, () => {
      for (const [letter, effect] of Object.entries(LEGEND)) {
        assert.equal(press(layout, letter), effect, letter);
      }
      for (const letter of [...layout.replaceAll(' ', '')].filter((each) => !(each in LEGEND))) {
        assert.match(press(layout, letter) ?? '', /^[UDLR]?$/, letter);
      }
    });
  }

  it('move by position where the legend does not claim the letter', () => {
    const effects = (layout: string, letters: string) =>
      [...letters].map((key) => press(layout, key)).join(' ');
    assert.equal(effects(LAYOUTS.AZERTY, 'zqsd'), 'U L D R');
    assert.equal(effects(LAYOUTS.Dvorak, ',aoe'), 'U L D R');
    assert.equal(effects(LAYOUTS['Turkish F'], 'guie'), 'U L D R');
    assert.equal(effects(RUSSIAN, 'цфывкр'), 'U L D R restart hint');
  });

  it('move on IJKL too', () => {
    for (const layout of [QWERTY, LAYOUTS.Dvorak, LAYOUTS.Colemak]) {
      assert.equal([...'ijkl'].map((key) => press(layout, key)).join(''), 'ULDR');
    }
    assert.equal([...'шолд'].map((key) => press(RUSSIAN, key)).join(''), 'ULDR');
  });

  describe('with Ctrl', () => {
    // Node 20 has no `navigator`, by which the page tells a Mac.
    const hasNavigator = 'navigator' in globalThis;
    before(() => hasNavigator || Object.assign(globalThis, { navigator: { userAgent: '' } }));
    after(() => hasNavigator || Reflect.deleteProperty(globalThis, 'navigator'));
    const held = (key: string, code: string, shiftKey = false) =>
      ({ key, code, shiftKey, ctrlKey: true }) as KeyboardEvent;

    it('begin a chord by their letter, which is another in Cursor', () => {
      const [dvorakK, dvorakT, m] = [held('k', 'KeyV'), held('t', 'KeyK'), held('m', 'KeyM')];
      const chords = (isCursor: boolean) =>
        [dvorakK, dvorakT, m].map((event) => beginsChord(event, isCursor));
      assert.deepEqual(chords(false), [true, false, false]);
      assert.deepEqual(chords(true), [false, false, true]);
    });

    it('tell the palette, which is part of playing, from Go to File', () => {
      assert.deepEqual([held('P', 'KeyR', true), held('p', 'KeyP')].map(opensPalette), [
        true,
        false,
      ]);
    });
  });

  it('read a row with Shift+B, and the board with B even under Caps Lock', () => {
    const read = (shiftKey: boolean) =>
      keyOf({ key: 'B', code: 'KeyB', shiftKey } as KeyboardEvent);
    assert.deepEqual([read(true), read(false)], [{ name: 'readRow' }, { name: 'readBoard' }]);
  });

  it('change the size with + and −', () => {
    assert.deepEqual(
      ['+', '=', '-'].map((key) => effectOf(key)),
      ['larger', 'larger', 'smaller'],
    );
  });
});
