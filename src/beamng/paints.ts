/** Converts between the game's paints and a build's colour and finish. */
import type { Finish, Json, JsonObject, Paint } from '../catalog/schema.ts';
import { field, numberIn } from './tables.ts';

export const PAINT_CHANNELS = ['paint1', 'paint2', 'paint3'] as const;

const DEFAULTS = { metallic: 0.2, roughness: 0.5, clearcoat: 0.8, clearcoatRoughness: 0 };
const FINISHES: Record<Finish, typeof DEFAULTS> = {
  gloss: { metallic: 0, roughness: 0.5, clearcoat: 1, clearcoatRoughness: 0.05 },
  metallic: { metallic: 1, roughness: 0.6, clearcoat: 1, clearcoatRoughness: 0.05 },
  pearl: { metallic: 0.5, roughness: 0.4, clearcoat: 1, clearcoatRoughness: 0.05 },
  satin: { metallic: 0.5, roughness: 0.5, clearcoat: 0.7, clearcoatRoughness: 0.4 },
  matte: { metallic: 0, roughness: 0.8, clearcoat: 0, clearcoatRoughness: 0.5 },
};
/** The usual fourth number of a colour. It is not an opacity. */
const USUAL_FOURTH = 1.2;

export function numbersIn(value: Json | undefined): number[] {
  const items = typeof value === 'string' ? value.trim().split(/\s+/) : Array.isArray(value) ? value : [];
  return items.flatMap((item) => numberIn(item) ?? []);
}

/** Converts `[r, g, b, a]` or `"r g b a"`, optionally followed by the four other numbers of a paint. */
export function fromLegacyColour(colour: Json): JsonObject {
  const numbers = numbersIn(colour);
  const rest = Object.entries(DEFAULTS).map(([key, value], at) => [key, numbers[4 + at] ?? value]);
  return { baseColor: numbers.slice(0, 4), ...Object.fromEntries(rest) };
}

export function toPaint(paint: Json): Paint {
  const [red = 1, green = 1, blue = 1] = numbersIn(field(paint, 'baseColor'));
  const bytes = [red, green, blue].map((share) => Math.round(Math.min(Math.max(share, 0), 1) * 255));
  const share = (key: keyof typeof DEFAULTS) => numberIn(field(paint, key)) ?? DEFAULTS[key];
  const coated = share('metallic') >= 0.7 ? 'metallic' : share('metallic') >= 0.35 ? 'pearl' : 'gloss';
  const isSatin = share('clearcoat') >= 0.3 && share('clearcoatRoughness') >= 0.35;
  return {
    colour: `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`,
    finish: share('clearcoat') < 0.3 && share('roughness') > 0.5 ? 'matte' : isSatin ? 'satin' : coated,
  };
}

/** Keeps the exact numbers of an earlier paint for whichever of colour and finish is unchanged. */
export function fromPaint({ colour, finish }: Paint, earlier?: JsonObject): JsonObject {
  const was = earlier && toPaint(earlier);
  const shares = [1, 3, 5].map((at) => Number((parseInt(colour.slice(at, at + 2), 16) / 255).toFixed(4)));
  return {
    ...earlier,
    ...(was?.colour !== colour.toLowerCase() && {
      baseColor: [...shares, numbersIn(earlier?.baseColor)[3] ?? USUAL_FOURTH],
    }),
    ...(was?.finish !== finish && FINISHES[finish]),
  };
}
