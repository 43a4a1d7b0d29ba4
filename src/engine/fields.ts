// Checks for the arguments of commands and of the library, whose callers can pass any value.

import { IllegalArgumentError, quote } from './errors';
import { listed } from './words';

/** Throws unless the argument is an object whose keys are all among `keys`. */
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
