import { IllegalArgumentError, quote } from '../../engine/errors';

interface PictureFormat {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Matches the first bytes, in hexadecimal. */
  readonly start: RegExp;
  /** False for a file whose end is missing, as after a download that broke off. */
  readonly isWhole: (bytes: Uint8Array) => boolean;
}

export const FORMATS: readonly PictureFormat[] = [
  {
    name: 'PNG',
    extensions: ['png'],
    start: /^89504e470d0a1a0a0000000d49484452/,
    isWhole: (bytes) => lastIndexOfBytes([0x49, 0x45, 0x4e, 0x44], bytes) > 0,
  },
  {
    name: 'JPEG',
    extensions: ['jpg', 'jpeg'],
    start: /^ffd8ff/,
    // The end marker must follow the image data, but need not be last: phones append video to it.
    isWhole: (bytes) => lastIndexOfBytes([0xff, 0xd9], bytes) > firstScanOf(bytes),
  },
  {
    name: 'WebP',
    extensions: ['webp'],
    start: /^52494646.{8}57454250565038/,
    isWhole: (bytes) => bytes.length >= 8 + viewOf(bytes).getUint32(4, true),
  },
  {
    name: 'GIF',
    extensions: ['gif'],
    start: /^474946383[79]61/,
    isWhole: (bytes) => lastIndexOfBytes([0x00, 0x3b], bytes) > 0,
  },
];

/** The extension that fits a picture's content, whatever its name says. */
export function extensionOf(bytes: Uint8Array, fileName: string): string {
  const start = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, '0'));
  const format = FORMATS.find((each) => each.start.test(start.join('')));
  if (format?.isWhole(bytes)) return format.extensions[0];
  throw new IllegalArgumentError(
    format
      ? `${quote(fileName)} is not a whole picture: this ${format.name} is damaged or cut short.`
      : `${quote(fileName)} is not a picture: it must be a PNG, JPEG, WebP or GIF.`,
  );
}

function lastIndexOfBytes(wanted: readonly number[], bytes: Uint8Array): number {
  return bytes.findLastIndex(
    (first, at) => first === wanted[0] && wanted.every((byte, n) => bytes[at + n] === byte),
  );
}

/** Where a JPEG's image data begins. A header before it can hold a thumbnail with an end marker. */
function firstScanOf(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return at;
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}
