import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { extensionOf } from '../../../src/host/pictures/formats';

const read = (name: string) => readFileSync(path.join(__dirname, '../../fixtures/pictures', name));

describe('picture formats', () => {
  for (const name of ['quarters.png', 'quarters.jpg', 'quarters.webp', 'red.gif']) {
    const bytes = read(name);

    it(`know ${name} by its content, also with data after it`, () => {
      const extension = name.split('.')[1];
      assert.equal(extensionOf(bytes, 'misnamed.txt'), extension);
      assert.equal(extensionOf(Buffer.concat([bytes, Buffer.alloc(99, 7)]), name), extension);
    });

    it(`refuse ${name} when it is cut short`, () => {
      for (let length = 0; length < bytes.length - 4; length++) {
        assert.throws(() => extensionOf(bytes.subarray(0, length), name), /is not a.* picture/);
      }
    });
  }

  it('do not take the end of a thumbnail for the end of a JPEG', () => {
    const jpeg = read('quarters.jpg');
    const header = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, 0]);
    header.writeUint16BE(jpeg.length + 2, 4);
    const photo = Buffer.concat([header, jpeg, jpeg.subarray(2)]);
    assert.equal(extensionOf(photo, 'photo.jpg'), 'jpg');
    assert.throws(() => extensionOf(photo.subarray(0, -9), 'photo.jpg'), /JPEG is damaged or cut/);
  });

  it('refuse other files, and name the formats', () => {
    for (const text of ['', '1 2 3', '<svg/>', 'RIFF1234WAVEfmt ']) {
      assert.throws(
        () => extensionOf(Buffer.from(text), 'a.png'),
        /"a.png".*PNG, JPEG, WebP or GIF/,
      );
    }
  });
});
