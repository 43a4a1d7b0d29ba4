import type { Cell } from '../../engine/board';

export function placeAt(node: HTMLElement, { x, y }: Cell): void {
  node.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
}

/** Sets custom properties, each named without its dashes. */
export function setProperties(
  node: HTMLElement,
  properties: Readonly<Record<string, string | number>>,
): void {
  for (const [name, value] of Object.entries(properties)) {
    node.style.setProperty(`--${name}`, String(value));
  }
}
