import type { Direction } from '../../engine/moves';
import { element } from '../dom';
import { hasModifier } from '../page';

export type Key =
  | { readonly name: 'arrow' | 'read'; readonly direction: Direction }
  | { readonly name: 'newGame' | 'restart' | 'pause' | 'hint' | 'undo' | 'redo' }
  | { readonly name: 'enter' | 'space' | 'escape' };

const IS_MAC = navigator.userAgent.includes('Mac');
const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
};
/** By position, so that they keep their shape on any layout. */
const WASD: Partial<Record<string, Direction>> = { KeyW: 'U', KeyS: 'D', KeyA: 'L', KeyD: 'R' };
const NAMED: Partial<Record<string, Key>> = {
  n: { name: 'newGame' },
  r: { name: 'restart' },
  p: { name: 'pause' },
  h: { name: 'hint' },
  enter: { name: 'enter' },
  ' ': { name: 'space' },
  escape: { name: 'escape' },
};

export function keyOf(event: KeyboardEvent): Key | undefined {
  if (hasModifier(event)) return shortcutOf(event);
  const arrow = ARROWS[event.key];
  if (event.shiftKey && arrow) return { name: 'read', direction: arrow };
  const direction = arrow ?? WASD[event.code];
  return direction ? { name: 'arrow', direction } : NAMED[letterOf(event)];
}

function shortcutOf(event: KeyboardEvent): Key | undefined {
  const [primary, other] = IS_MAC ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  if (!primary || other || event.altKey) return undefined;
  const letter = letterOf(event);
  if (letter === 'z') return { name: event.shiftKey ? 'redo' : 'undo' };
  return letter === 'y' && !IS_MAC && !event.shiftKey ? { name: 'redo' } : undefined;
}

/** A layout without Latin letters falls back on the key's position. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

export function keyLegend(): HTMLElement {
  const entries = [
    [['←↑↓→', 'WASD'], 'move'],
    [['N'], 'new'],
    [['R'], 'restart'],
    [['P'], 'pause'],
    [['H'], 'hint'],
    [[IS_MAC ? '⌘Z' : 'Ctrl+Z'], 'undo'],
    [[IS_MAC ? '⇧⌘Z' : 'Ctrl+Y'], 'redo'],
  ] as const;
  const items = entries.map(([keys, effect]) =>
    element('li', {}, ...keys.map((key) => element('kbd', {}, key)), ` ${effect}`),
  );
  return element('ul', { class: 'keys', 'aria-label': 'Keys' }, ...items);
}
