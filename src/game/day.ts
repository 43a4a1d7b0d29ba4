import { IllegalArgumentError, quote } from '../engine/errors';

const DAY_MS = 86_400_000;

/** The day on the player's own calendar, as YYYY-MM-DD. */
export function localDay(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Both days are read as UTC, so summer time and time zones cannot change the result. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function parseDay(value: unknown): string {
  const date = new Date(typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) ? value : NaN);
  // A date such as 30 February rolls over, and so does not come back as it was written.
  const day = Number.isNaN(date.getTime()) ? undefined : date.toISOString().slice(0, 10);
  if (day !== undefined && day === value) return day;
  throw new IllegalArgumentError(`The date must be a day as YYYY-MM-DD, not ${quote(value)}.`);
}
