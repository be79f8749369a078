export const [WHITE, BLACK] = ['#f4f4f0', '#111214'];

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** Black or white, whichever is easier to read on a colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 125 ? BLACK : WHITE;
}

/** Tells whether one colour would be hard to make out on the other. */
export function areAlike(first: string, second: string): boolean {
  const others = channelsOf(second);
  return Math.hypot(...channelsOf(first).map((value, at) => value - (others[at] ?? 0))) < 70;
}
