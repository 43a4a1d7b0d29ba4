import assert from 'node:assert/strict';
import { keyOf } from '../../../src/webview/play/keys';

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

  it('change the size with + and −', () => {
    assert.deepEqual(
      ['+', '=', '-'].map((key) => effectOf(key)),
      ['larger', 'larger', 'smaller'],
    );
  });
});
