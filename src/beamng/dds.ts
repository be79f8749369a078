/** Decodes .dds textures to plain pixels, so that they show on any GPU. */
import { decodeBc7 } from './bc7.ts';
import { MOD_LIMITS } from './limits.ts';

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha, from the top row down. */
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** Writes the 16 pixels of a block. */
type Decoder = (block: Uint8Array, pixels: Uint8ClampedArray) => void;

function little(bytes: Uint8Array, at: number, count: number): number {
  let value = 0;
  for (let place = count - 1; place >= 0; place--) value = value * 256 + (bytes[at + place] ?? 0);
  return value;
}

const palette = new Uint8ClampedArray(16);

function colours(block: Uint8Array, at: number, pixels: Uint8ClampedArray, mayBeClear: boolean): void {
  const [first, second] = [little(block, at, 2), little(block, at + 2, 2)];
  const isOpaque = first > second || !mayBeClear;
  for (let channel = 0; channel < 3; channel++) {
    const [shift, most] = channel === 0 ? [11, 31] : channel === 1 ? [5, 63] : [0, 31];
    const [a, b] = [(((first >> shift) & most) * 255) / most, (((second >> shift) & most) * 255) / most];
    palette[channel] = a;
    palette[4 + channel] = b;
    palette[8 + channel] = isOpaque ? (2 * a + b) / 3 : (a + b) / 2;
    palette[12 + channel] = isOpaque ? (a + 2 * b) / 3 : 0;
  }
  palette[3] = palette[7] = palette[11] = 255;
  palette[15] = isOpaque ? 255 : 0;
  const picks = little(block, at + 4, 4);
  for (let place = 0; place < 64; place++)
    pixels[place] = palette[((picks >>> ((place >> 2) * 2)) & 3) * 4 + (place & 3)] ?? 0;
}

function ramp(block: Uint8Array, at: number, pixels: Uint8ClampedArray, channel: number, isSigned = false): void {
  const end = (place: number) => (isSigned ? (block[place] ?? 0) ^ 0x80 : (block[place] ?? 0));
  const [first, last] = [end(at), end(at + 1)];
  const steps = first > last ? 7 : 5;
  for (let pick = 0; pick < 8; pick++) {
    const share = pick < 2 ? pick : (pick - 1) / steps;
    palette[pick] = pick > steps ? (pick - 6) * 255 : first + (last - first) * share;
  }
  const [low, high] = [little(block, at + 2, 3), little(block, at + 5, 3)];
  for (let pixel = 0; pixel < 16; pixel++)
    pixels[pixel * 4 + channel] = palette[((pixel < 8 ? low : high) >> ((pixel & 7) * 3)) & 7] ?? 0;
}

const bc1: Decoder = (block, pixels) => colours(block, 0, pixels, true);

const bc2: Decoder = (block, pixels) => {
  colours(block, 8, pixels, false);
  for (let pixel = 0; pixel < 16; pixel++)
    pixels[pixel * 4 + 3] = (((block[pixel >> 1] ?? 0) >> ((pixel & 1) * 4)) & 15) * 17;
};

const bc3: Decoder = (block, pixels) => {
  colours(block, 8, pixels, false);
  ramp(block, 0, pixels, 3);
};

/** Decodes one channel as grey. */
const bc4 =
  (isSigned: boolean): Decoder =>
  (block, pixels) => {
    ramp(block, 0, pixels, 0, isSigned);
    for (let at = 0; at < 64; at += 4) {
      pixels[at + 1] = pixels[at + 2] = pixels[at] ?? 0;
      pixels[at + 3] = 255;
    }
  };

/** Decodes two channels of a normal, and computes the third from them. */
const bc5 =
  (isSigned: boolean): Decoder =>
  (block, pixels) => {
    ramp(block, 0, pixels, 0, isSigned);
    ramp(block, 8, pixels, 1, isSigned);
    for (let at = 0; at < 64; at += 4) {
      const flat = ((pixels[at] ?? 0) / 127.5 - 1) ** 2 + ((pixels[at + 1] ?? 0) / 127.5 - 1) ** 2;
      pixels[at + 2] = (Math.sqrt(Math.max(0, 1 - flat)) + 1) * 127.5;
      pixels[at + 3] = 255;
    }
  };

interface Format {
  /** The width of a block in pixels. */
  side: number;
  bytes: number;
  decode: Decoder;
}

function masked(bytes: number, masks: readonly number[]): Format {
  const decode: Decoder = (block, pixels) => {
    const value = little(block, 0, bytes);
    masks.forEach(
      (mask, channel) => (pixels[channel] = mask ? (((value & mask) >>> 0) * 255) / mask : channel === 3 ? 255 : 0),
    );
  };
  return { side: 1, bytes, decode };
}

const blocks = (bytes: number, decode: Decoder): Format => ({ side: 4, bytes, decode });

/** The formats, by four-character code and by DX10 format number. */
const FORMATS: [(string | number)[], Format][] = [
  [['DXT1', 70, 71, 72], blocks(8, bc1)],
  [['DXT2', 'DXT3', 73, 74, 75], blocks(16, bc2)],
  [['DXT4', 'DXT5', 76, 77, 78], blocks(16, bc3)],
  [['ATI1', 'BC4U', 79, 80], blocks(8, bc4(false))],
  [['BC4S', 81], blocks(8, bc4(true))],
  [['ATI2', 'BC5U', 82, 83], blocks(16, bc5(false))],
  [['BC5S', 84], blocks(16, bc5(true))],
  [[97, 98, 99], blocks(16, decodeBc7)],
  [[27, 28, 29], masked(4, [0xff, 0xff00, 0xff0000, 0xff000000])],
  [[87, 91], masked(4, [0xff0000, 0xff00, 0xff, 0xff000000])],
  [[88, 93], masked(4, [0xff0000, 0xff00, 0xff, 0])],
  [[61], masked(1, [0xff, 0xff, 0xff, 0])],
];

function formatOf(file: Uint8Array): { format: Format; start: number } {
  const word = (at: number) => little(file, at, 4);
  const [flags, bits] = [word(80), word(88)];
  if (!(flags & 4) && [8, 16, 24, 32].includes(bits)) {
    const isGrey = flags & 0x20000;
    return {
      format: masked(bits / 8, [word(92), word(isGrey ? 92 : 96), word(isGrey ? 92 : 100), flags & 3 ? word(104) : 0]),
      start: 128,
    };
  }
  const code = String.fromCharCode(...file.subarray(84, 88));
  const name = code === 'DX10' ? word(128) : code;
  const format = FORMATS.find(([names]) => names.includes(name))?.[1];
  if (!format) throw new Error(`its format, ${JSON.stringify(name)}, is none of BC1 to BC5, BC7 and plain colour`);
  return { format, start: code === 'DX10' ? 148 : 128 };
}

export function isDds(file: Uint8Array): boolean {
  return String.fromCharCode(...file.subarray(0, 4)) === 'DDS ';
}

export function ddsSize(file: Uint8Array): Pick<Pixels, 'width' | 'height'> {
  return { width: little(file, 16, 4), height: little(file, 12, 4) };
}

/**
 * Decodes the largest mipmap within `longestSide`, or else the smallest one. If that is over twice as long, pixels are
 * skipped, so that memory does not grow with the file. Throws an error that explains any failure.
 */
export function decodeDds(file: Uint8Array, longestSide = Infinity): Pixels {
  if (!isDds(file) || file.length < 128) throw new Error('it has no DDS header');
  let { width, height } = ddsSize(file);
  if (Math.min(width, height) < 1 || Math.max(width, height) > MOD_LIMITS.textureSide) {
    throw new Error(`it is ${width}×${height} pixels; the limit is ${MOD_LIMITS.textureSide} a side`);
  }
  const { format, start } = formatOf(file);
  const { side, bytes, decode } = format;
  const size = () => Math.ceil(width / side) * Math.ceil(height / side) * bytes;
  let at = start;
  for (let left = little(file, 28, 4); left > 1 && Math.max(width, height) > longestSide; left--) {
    at += size();
    [width, height] = [Math.max(1, width >> 1), Math.max(1, height >> 1)];
  }
  if (at + size() > file.length) throw new Error('it is cut short');

  const step = Math.max(1, Math.ceil(Math.max(width, height) / (2 * longestSide)));
  const kept = { width: Math.ceil(width / step), height: Math.ceil(height / step) };
  const data = new Uint8ClampedArray(kept.width * kept.height * 4);
  const pixels = new Uint8ClampedArray(side * side * 4);
  const [from, to] = [new Uint32Array(pixels.buffer), new Uint32Array(data.buffer)];
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side, at += bytes) {
      decode(file.subarray(at, at + bytes), pixels);
      for (let y = top; y < top + side && y < height; y++) {
        for (let x = left; x < left + side && x < width; x++) {
          if (x % step === 0 && y % step === 0)
            to[(y / step) * kept.width + x / step] = from[(y - top) * side + x - left] ?? 0;
        }
      }
    }
  }
  return { ...kept, data };
}
