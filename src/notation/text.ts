import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { IllegalArgumentError } from '../engine/errors';

export const MAX_TEXT_BYTES = 5 * 1024 * 1024;

/** Decodes as UTF-8, unless a byte-order mark names another encoding. */
export function decodeBytes(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** Decodes a text that is to be read for boards or answers, whose length has a limit. */
export function decodeText(bytes: Uint8Array): string {
  checkTextLength(bytes.length);
  return decodeBytes(bytes);
}

/** What word processors, web pages and terminals put in place of plain characters. */
const LOOKALIKES: readonly [RegExp, string][] = [
  [/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n'],
  // eslint-disable-next-line no-control-regex -- Colour codes, and the marks that end old files.
  [/\x1b\[[\d;]{0,20}m|[\0\x1a\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, ''],
  [/[^\S\n\t ]|\ufffd/g, ' '],
  [/[‘’‚]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[\u2010-\u2015\u2212─━═]/g, '-'],
  [/[│┃║¦]/g, '|'],
];
const FULL_WIDTH = /[\uff01-\uff5e]/g;

// eslint-disable-next-line no-control-regex -- Those that no editor or terminal leaves in a text.
const CONTROL = /[\x01-\x06\x0e-\x19\x1c-\x1f]/g;
const SAMPLE_LENGTH = 8192;

/**
 * The same text in plain characters, with `\n` between its lines.
 * @throws IllegalArgumentError when it is too long, or no text at all.
 */
export function plainText(text: string): string {
  checkTextLength(text.length);
  if (new Set(text.slice(0, SAMPLE_LENGTH).match(CONTROL)).size > 2) {
    throw new IllegalArgumentError(
      'This is not text: it looks like an image, an archive or a program. Save it as plain text.',
    );
  }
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

/** Spaces in place of a text, so that what follows keeps its line and its column. */
export function blanked(text: string): string {
  return text.includes('\n') ? text.split('\n').map(blanked).join('\n') : ' '.repeat(text.length);
}

export type LineAt = (offset: number) => number;

/** Gives the line of an offset. It counts from the offset before, so near ones are quick. */
export function lineCounter(text: string, firstLine: number): LineAt {
  let [line, at] = [firstLine, 0];
  return (offset) => {
    while (at < offset) if (text[at++] === '\n') line++;
    while (at > offset) if (text[--at] === '\n') line--;
    return line;
  };
}
