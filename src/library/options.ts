import { IllegalArgumentError, quote } from '../engine/errors';
import { parseFields } from '../engine/fields';

type Parsers = Readonly<Record<string, (value: unknown, key: string) => unknown>>;
type Parsed<Of extends Parsers> = { [Key in keyof Of]?: ReturnType<Of[Key]> };

/** Each key that is given goes through its parser. Any other key is refused. */
export function parseOptions<Of extends Parsers>(options: unknown, parsers: Of): Parsed<Of> {
  const entries = Object.entries(parseFields(options, Object.keys(parsers))).map(([key, value]) => [
    key,
    value === undefined ? undefined : parsers[key](value, key),
  ]);
  return Object.fromEntries(entries) as Parsed<Of>;
}

function parserOf<Type>(
  kind: string,
  fits: (value: unknown) => value is Type,
): (value: unknown, key: string) => Type {
  return (value: unknown, key: string): Type => {
    if (fits(value)) return value;
    throw new IllegalArgumentError(`${key} must be ${kind}, not ${quote(value)}.`);
  };
}

export const flag = parserOf('true or false', (value) => typeof value === 'boolean');
export const signal = parserOf('an AbortSignal', (value) => value instanceof AbortSignal);
export const positive = parserOf(
  'a number above 0',
  (value): value is number => typeof value === 'number' && value > 0,
);
