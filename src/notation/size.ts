import { type Size, createSize } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';

export function parseSize(text: unknown): Size {
  const match = typeof text === 'string' && /^(\d{1,6}) ?[x×] ?(\d{1,6})$/i.exec(text.trim());
  if (!match) {
    throw new IllegalArgumentError(`A size is width x height, such as 4x4, not ${quote(text)}.`);
  }
  return createSize(Number(match[1]), Number(match[2]));
}

export function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}
