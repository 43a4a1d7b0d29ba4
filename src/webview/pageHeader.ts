import { element, iconButton } from './dom';
import { request } from './connection';
import { hasModifier } from './page';

/**
 * The header of Review, Check Solution and Records, with the button that leads back to the game.
 */
export function pageHeader(title: string, ...controls: HTMLElement[]): HTMLElement {
  const back = iconButton('arrow-left', 'Back', () => request('back'));
  return element('div', { class: 'page-header' }, back, element('h1', {}, title), ...controls);
}

export function backOnEscape(event: KeyboardEvent): boolean {
  const isEscape = event.key === 'Escape' && !hasModifier(event);
  if (isEscape) request('back');
  return isEscape;
}
