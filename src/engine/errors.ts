/** Bad input. The message is a sentence that names the cause, and nothing has changed. */
export class IllegalArgumentError extends Error {
  override readonly name = 'IllegalArgumentError';
}

const QUOTE_LIMIT = 40;

/**
 * Makes users' text safe to show anywhere: terminals obey control characters, and VS Code turns
 * `[a](command:b)` into a link and `$(name)` into an icon.
 */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '\ufffd').replace(/([\]$])\(/g, '$1 (');
}

/** Describes any value briefly, in a form that is safe to put in a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const cut = value.length > QUOTE_LIMIT ? `${value.slice(0, QUOTE_LIMIT)}…` : value;
    return `"${printable(cut)}"`;
  }
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return 'an object';
  return String(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : quote(error);
}
