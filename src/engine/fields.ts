// Programs may pass anything, whatever the types say.

import { IllegalArgumentError, quote } from './errors';
import { listed } from './words';

/** An object with no other keys than these. */
export function parseFields<Key extends string>(
  argument: unknown,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (!isPlainObject(argument)) {
    throw new IllegalArgumentError(
      `Expected an object with ${listed(keys, 'or')}, not ${quote(argument)}.`,
    );
  }
  const stray = Object.keys(argument).find((key) => !keys.some((known) => known === key));
  if (stray !== undefined) {
    throw new IllegalArgumentError(`Unknown key ${quote(stray)}: use ${listed(keys, 'or')}.`);
  }
  return argument;
}

export function parseText(value: unknown, subject: string): string {
  if (typeof value === 'string') return value;
  throw new IllegalArgumentError(`${subject} must be a string, not ${quote(value)}.`);
}

export function isPlainObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
