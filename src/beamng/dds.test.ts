import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { decodeDds } from './dds.ts';
import { dds, plainBc7 } from './fixtures/barrow.ts';

const firstPixels = (file, count) => Array.from(decodeDds(file).data.subarray(0, count * 4));
/** Red to blue, and the picks 0, 1, 2, 3. */
const COLOURS = [0x00, 0xf8, 0x1f, 0x00, 0b11100100, 0, 0, 0];
/** 210 to 0, and the picks 0, 1, 2. */
const RAMP = [210, 0, 0b10001000, 0, 0, 0, 0, 0];

test.each([
  ['BC1', 71, COLOURS, [255, 0, 0, 255, 0, 0, 255, 255, 170, 0, 85, 255]],
  ['BC1 with a clear pixel', 71, [0x1f, 0, 0, 0xf8, 0b11, 0, 0, 0], [0, 0, 0, 0]],
  ['BC2', 74, [0x5f, 0, 0, 0, 0, 0, 0, 0, ...COLOURS], [255, 0, 0, 255, 0, 0, 255, 85]],
  ['BC3', 77, [...RAMP, ...COLOURS], [255, 0, 0, 210, 0, 0, 255, 0, 170, 0, 85, 180]],
  ['BC4, as grey', 80, RAMP, [210, 210, 210, 255, 0, 0, 0, 255, 180, 180, 180, 255]],
  [
    'BC5, with the third channel derived',
    83,
    [204, 204, 0, 0, 0, 0, 0, 0, 128, 128, 0, 0, 0, 0, 0, 0],
    [204, 128, 229, 255],
  ],
  ['BGRA', 87, Array.from({ length: 64 }, (_, at) => at + 1), [3, 2, 1, 4]],
])('%s', (_name, format, block, pixels) =>
  expect(firstPixels(dds(format, 4, block), pixels.length / 4)).toEqual(pixels),
);

test('BC7 gives one colour, and for 4,096 arbitrary blocks of all modes what Pillow gives', () => {
  expect(firstPixels(plainBc7(10, 20, 220), 1)).toEqual([10, 20, 220, 254]);
  const blocks = Array.from({ length: 4096 }, (_, at) => {
    const [first, ...rest] = createHash('md5').update(String(at)).digest();
    return [((first << 1) | 1) << (at % 8), ...rest];
  });
  const { data } = decodeDds(dds(98, 256, blocks.flat()));
  expect(createHash('md5').update(data).digest('hex')).toBe('74d1d648b74c50dc1ad6a99dd0048abb');
});

test('a large texture gives a smaller mipmap', () => {
  const file = dds(80, 8, [...Array(32).fill(0), 99, 99, 0, 0, 0, 0, 0, 0], 2);
  expect(decodeDds(file, 4)).toMatchObject({
    width: 4,
    data: new Uint8ClampedArray(64).map((_, at) => (at % 4 === 3 ? 255 : 99)),
  });
});

test.each([
  [dds(98, 8, [1, 2]), 'cut short'],
  [dds(95, 4, Array(16).fill(0)), 'its format, 95'],
  [dds(71, 2 ** 20, []), 'the limit is 16384'],
  [new Uint8Array(200), 'no DDS header'],
])('a bad file is refused: %#', (file, words) => expect(() => decodeDds(file)).toThrow(words));

test('a large texture without mipmaps is thinned out as it is decoded', () => {
  // The left half is red, and the right half blue.
  const block = (at) => (at % 16 < 8 ? [0, 0xf8, 0, 0, 0, 0, 0, 0] : [0x1f, 0, 0, 0, 0, 0, 0, 0]);
  const { width, height, data } = decodeDds(dds(71, 64, Array.from({ length: 256 }, (_, at) => block(at)).flat()), 4);
  expect([width, height, ...data.slice(12, 20)]).toEqual([8, 8, 255, 0, 0, 255, 0, 0, 255, 255]);
});
