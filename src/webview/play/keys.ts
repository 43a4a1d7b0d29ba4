import type { Direction } from '../../engine/moves';
import { element, icon, withAttributes } from '../dom';
import { hasModifier } from '../page';

export type Key =
  | { readonly name: 'arrow' | 'read'; readonly direction: Direction }
  | { readonly name: 'newGame' | 'restart' | 'pause' | 'hint' | 'undo' | 'redo' }
  | { readonly name: 'teach' | 'larger' | 'smaller' }
  | { readonly name: 'enter' | 'space' | 'escape' };

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
};
const NAMED: Partial<Record<string, Key>> = {
  w: { name: 'arrow', direction: 'U' },
  a: { name: 'arrow', direction: 'L' },
  s: { name: 'arrow', direction: 'D' },
  d: { name: 'arrow', direction: 'R' },
  n: { name: 'newGame' },
  r: { name: 'restart' },
  p: { name: 'pause' },
  h: { name: 'hint' },
  t: { name: 'teach' },
  '+': { name: 'larger' },
  // On many layouts this is + without Shift.
  '=': { name: 'larger' },
  '-': { name: 'smaller' },
  enter: { name: 'enter' },
  ' ': { name: 'space' },
  escape: { name: 'escape' },
};

export function isMac(): boolean {
  return navigator.userAgent.includes('Mac');
}

/** A letter of the legend does what the legend says. Any other moves if it lies where WASD would. */
export function keyOf(event: KeyboardEvent): Key | undefined {
  if (hasModifier(event)) return shortcutOf(event);
  const direction = ARROWS[event.key];
  if (direction) return { name: event.shiftKey ? 'read' : 'arrow', direction };
  const byPosition = NAMED[positionOf(event)];
  return NAMED[letterOf(event)] ?? (byPosition?.name === 'arrow' ? byPosition : undefined);
}

function shortcutOf(event: KeyboardEvent): Key | undefined {
  const [primary, other] = isMac()
    ? [event.metaKey, event.ctrlKey]
    : [event.ctrlKey, event.metaKey];
  if (!primary || other || event.altKey) return undefined;
  const letter = letterOf(event);
  if (letter === 'z') return { name: event.shiftKey ? 'redo' : 'undo' };
  return letter === 'y' && !isMac() && !event.shiftKey ? { name: 'redo' } : undefined;
}

/** A layout without Latin letters falls back on the key's position. */
function letterOf(event: KeyboardEvent): string {
  return /^[ -~\p{Script=Latin}]+$/u.test(event.key) ? event.key.toLowerCase() : positionOf(event);
}

/** The letter that QWERTY has there. */
function positionOf({ code }: KeyboardEvent): string {
  return code.replace('Key', '').toLowerCase();
}

/** It starts open, and folds away to an icon. */
export function keyLegend(): HTMLDetailsElement {
  const entries = [
    [['←↑↓→', 'WASD'], 'move'],
    [['N'], 'new'],
    [['R'], 'restart'],
    [['P'], 'pause'],
    [['H'], 'hint'],
    [['T'], 'teach'],
    [[isMac() ? '⌘Z' : 'Ctrl+Z'], 'undo'],
  ] as const;
  const items = entries.map(([keys, effect]) => legendItem(keys, effect));
  for (const item of [legendItem(['Space'], 'deal'), legendItem(['+', '−'], 'size')]) {
    items.push(withAttributes(item, { class: 'for-speed' }));
  }
  return element(
    'details',
    { class: 'keys', open: '' },
    element(
      'summary',
      { class: 'icon-button', title: 'Keys', 'aria-label': 'Keys' },
      icon('record-keys'),
    ),
    element('ul', {}, ...items),
  );
}

function legendItem(keys: readonly string[], effect: string): HTMLElement {
  return element('li', {}, ...keys.map((key) => element('kbd', {}, key)), ` ${effect}`);
}
