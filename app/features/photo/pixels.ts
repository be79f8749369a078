/** The fields of an `ImageData`: four bytes for each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export type Colour = [red: number, green: number, blue: number];

/** Where a point's bytes start. A point outside the picture takes the nearest pixel. */
function indexAt({ width, height }: Pixels, x: number, y: number): number {
  const [column, row] = [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];
  return 4 * (Math.floor(row) * width + Math.floor(column));
}

export function colourAt(pixels: Pixels, x: number, y: number): Colour {
  const [{ data }, at] = [pixels, indexAt(pixels, x, y)];
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
}

/** The strongest channel, from 0 to 255. By this measure coloured paint is bright, and only rubber and shade are dark. */
export function brightnessAt(pixels: Pixels, x: number, y: number): number {
  const { data } = pixels;
  const at = indexAt(pixels, x, y);
  return Math.max(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
}
