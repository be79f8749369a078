/** Makes an accent colour readable in each theme, and keeps as much of it as that allows. */

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly number[];

/** What WCAG 2 asks of text, at level AA. */
export const LEAST_CONTRAST = 4.5;
const STEPS = 100;

/** `ground` is the theme's `--sunken`, which has the least contrast with an accent. A wash is a faint accent on `surface`. */
const THEMES = {
  light: { surface: [255, 255, 255], ground: [243, 244, 246], toward: [0, 0, 0], wash: 0.09 },
  dark: { surface: [22, 24, 28], ground: [35, 38, 44], toward: [255, 255, 255], wash: 0.17 },
};

export function rgbOf(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replaceAll(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

function luminanceOf(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour.map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(first: Rgb, second: Rgb): number {
  const ratio = (luminanceOf(first) + 0.05) / (luminanceOf(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((byte, at) => Math.round(byte + ((to[at] ?? 0) - byte) * share));
}

/** Darkens the colour for the light theme, or lightens it for the dark one, only until it is readable on every ground. */
export function accentFor(wanted: Rgb, theme: keyof typeof THEMES): { accent: Rgb; wash: Rgb } {
  const { surface, ground, toward, wash: share } = THEMES[theme];
  for (let step = 0; ; step++) {
    const accent = mix(wanted, toward, step / STEPS);
    const wash = mix(surface, accent, share);
    if (step === STEPS || [ground, wash].every((under) => contrastOf(accent, under) >= LEAST_CONTRAST))
      return { accent, wash };
  }
}
