import { IllegalArgumentError } from '../engine/errors';

export const MAX_TEXT_BYTES = 5 * 1024 * 1024;

const SNIFFED_BYTES = 4096;

/** The text of a file, in whichever encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  checkTextLength(bytes.length);
  const utf16 = detectUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // The legacy encodings agree on digits, and most of them on the non-breaking space.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character. */
function detectUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (side: number): number => head.filter((byte, i) => !byte && i % 2 === side).length;
  if (zeros(1) > head.length / 8) return 'utf-16le';
  return zeros(0) > head.length / 8 ? 'utf-16be' : undefined;
}

/** What word processors, web pages and terminals put in place of plain characters. */
const LOOKALIKES: readonly [RegExp, string][] = [
  [/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n'],
  // eslint-disable-next-line no-control-regex -- Colour codes, and the marks that end old files.
  [/\x1b\[[\d;]{0,20}m|[\0\x1a\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, ''],
  [/[^\S\n\t ]/g, ' '],
  [/[‘’‚]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[\u2010-\u2015\u2212─━═]/g, '-'],
  [/[│┃║¦]/g, '|'],
];
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/** The same text in plain characters, with `\n` between its lines. Refuses one that is too long. */
export function plainText(text: string): string {
  checkTextLength(text.length);
  return LOOKALIKES.reduce(
    (result, [pattern, plain]) => result.replace(pattern, plain),
    text.replace(FULL_WIDTH, (character) => character.normalize('NFKC')),
  );
}

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_BYTES) {
    throw new IllegalArgumentError('The text is over 5 MB, which is the most that Fifteen reads.');
  }
}
