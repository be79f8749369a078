/** Decodes one block of a BC7 texture. The tables are constants of the format. */

/** Subsets; bits of the partition, the rotation, the index choice, a colour, an alpha; p-bits a subset; bits of the two indices. */
const MODES = [
  [3, 4, 0, 0, 4, 0, 2, 3, 0],
  [2, 6, 0, 0, 6, 0, 1, 3, 0],
  [3, 6, 0, 0, 5, 0, 0, 2, 0],
  [2, 6, 0, 0, 7, 0, 2, 2, 0],
  [1, 0, 2, 1, 5, 6, 0, 2, 3],
  [1, 0, 2, 0, 7, 8, 0, 2, 2],
  [1, 0, 0, 0, 7, 7, 2, 4, 0],
  [2, 6, 0, 0, 5, 5, 2, 2, 0],
] as const;

const hex = (text: string) =>
  text
    .trim()
    .split(/\s+/)
    .map((word) => parseInt(word, 16));

/** The subset of each pixel: one bit of it for two subsets, two for three. */
const HALVES = hex(`
  cccc 8888 eeee ecc8 c880 feec fec8 ec80 c800 ffec fe80 e800 ffe8 ff00 fff0 f000
  f710 008e 7100 08ce 008c 7310 3100 8cce 088c 3110 6666 366c 17e8 0ff0 718e 399c
  aaaa f0f0 5a5a 33cc 3c3c 55aa 9696 a55a 73ce 13c8 324c 3bdc 6996 c33c 9966 0660
  0272 04e4 4e40 2720 c936 936c 39c6 639c 9336 9cc6 817e e718 ccf0 0fcc 7744 ee22`);
const THIRDS = hex(`
  aa685050 6a5a5040 5a5a4200 5450a0a8 a5a50000 a0a05050 5555a0a0 5a5a5050
  aa550000 aa555500 aaaa5500 90909090 94949494 a4a4a4a4 a9a59450 2a0a4250
  a5945040 0a425054 a5a5a500 55a0a0a0 a8a85454 6a6a4040 a4a45000 1a1a0500
  0050a4a4 aaa59090 14696914 69691400 a08585a0 aa821414 50a4a450 6a5a0200
  a9a58000 5090a0a8 a8a09050 24242424 00aa5500 24924924 24499224 50a50a50
  500aa550 aaaa4444 66660000 a5a0a5a0 50a050a0 69286928 44aaaa44 66666600
  aa444444 54a854a8 95809580 96969600 a85454a8 80959580 aa141414 96960000
  aaaa1414 a05050a0 a0a5a5a0 96000000 40804080 a9a8a9a8 aaaaaa44 2a4a5254`);

/** The pixel of each later subset whose index is one bit shorter. */
const anchors = (text: string) => Array.from(text, (digit) => parseInt(digit, 16));
const SECOND_OF_TWO = anchors('fffffffffffffffff282288f28228822ff6828ff28222ff66268ff22fffff22f');
const SECOND_OF_THREE = anchors('33ff83ff88666533338f336a588685ff8f356a8ff3f5ffff3f55585a5a8dfc33');
const THIRD_OF_THREE = anchors('f883ff38fffffff8f8f3f8f83f6affa8f3faa89a6f8f3668f3ffffffffff3ff8');

const ends = new Uint16Array(24);
const indices = new Uint8Array(32);

export function decodeBc7(block: Uint8Array, pixels: Uint8ClampedArray): void {
  let at = 0;
  const take = (count: number) => {
    const value = (((block[at >> 3] ?? 0) | ((block[(at >> 3) + 1] ?? 0) << 8)) >> (at & 7)) & ((1 << count) - 1);
    at += count;
    return value;
  };
  const mode = MODES.find(() => take(1));
  if (!mode) return void pixels.fill(0);
  const [subsets, partitionBits, rotationBits, choiceBits, colourBits, alphaBits, pBits, firstBits, secondBits] = mode;
  const [partition, rotation, swapsIndices] = [take(partitionBits), take(rotationBits), take(choiceBits)];

  for (let channel = 0; channel < 4; channel++) {
    for (let end = 0; end < subsets * 2; end++) ends[end * 4 + channel] = take(channel < 3 ? colourBits : alphaBits);
  }
  for (let end = 0, low = 0; end < subsets * 2; end++) {
    if (pBits === 2 || (pBits === 1 && end % 2 === 0)) low = take(1);
    for (let channel = 0; channel < 4; channel++) {
      const written = channel < 3 ? colourBits : alphaBits;
      const bits = written + Math.sign(pBits);
      const value = (((ends[end * 4 + channel] ?? 0) << Math.sign(pBits)) | low) << (8 - bits);
      ends[end * 4 + channel] = written ? value | (value >> bits) : 255;
    }
  }

  const second = subsets === 1 ? 0 : (subsets === 2 ? SECOND_OF_TWO : SECOND_OF_THREE)[partition];
  const third = subsets === 3 ? THIRD_OF_THREE[partition] : 0;
  for (let place = 0; place < (secondBits ? 32 : 16); place++) {
    const [pixel, bits] = [place & 15, place < 16 ? firstBits : secondBits];
    const index = take(bits - Number(pixel === 0 || pixel === second || pixel === third));
    indices[place] = Math.round((index * 64) / ((1 << bits) - 1));
  }

  const shape = subsets === 1 ? 0 : ((subsets === 2 ? HALVES : THIRDS)[partition] ?? 0);
  for (let pixel = 0; pixel < 16; pixel++) {
    const subset = subsets === 3 ? (shape >>> (pixel * 2)) & 3 : (shape >> pixel) & 1;
    for (let channel = 0; channel < 4; channel++) {
      const usesSecond = secondBits > 0 && (channel === 3) !== (swapsIndices === 1);
      const weight = indices[usesSecond ? 16 + pixel : pixel] ?? 0;
      const sum = (64 - weight) * (ends[subset * 8 + channel] ?? 0) + weight * (ends[subset * 8 + 4 + channel] ?? 0);
      const target = rotation === 0 ? channel : channel === 3 ? rotation - 1 : channel === rotation - 1 ? 3 : channel;
      pixels[pixel * 4 + target] = (sum + 32) >> 6;
    }
  }
}
