/** Divides many numbers into a few ranges that start at round numbers and hold about as many items each. */

const BANDS = 8;

export interface Band<Item> {
  /** The least and the greatest value in it. */
  from: number;
  to: number;
  parts: Item[];
}

/** Returns the greatest of 1, 2 and 5 times a power of ten that is no more than `width`. */
function roundStep(width: number): number {
  const power = 10 ** Math.floor(Math.log10(width));
  return power * ([5, 2].find((factor) => factor * power <= width) ?? 1);
}

type Counted<Item> = readonly { value: number; parts: Item[] }[];

function evenEdges(values: Counted<unknown>): number[] {
  const all = values.flatMap(({ value, parts }) => parts.map(() => value));
  const quantile = (at: number) => all[Math.floor((at * (all.length - 1)) / BANDS)] ?? 0;
  const step = roundStep((quantile(BANDS - 1) - quantile(1) || quantile(BANDS) - quantile(0) || 1) / BANDS / 2);
  return Array.from({ length: BANDS - 1 }, (_, at) => Math.round(quantile(at + 1) / step) * step);
}

/** `values` must be in ascending order. Each of `edges` starts a range. */
export function bandsOf<Item>(values: Counted<Item>, edges = evenEdges(values)): Band<Item>[] {
  const bands = new Map<number, Band<Item>>();
  for (const { value, parts } of values) {
    const place = edges.filter((edge) => edge <= value).length;
    const band = bands.get(place) ?? { from: value, to: value, parts: [] };
    bands.set(place, band);
    band.to = value;
    for (const part of parts) band.parts.push(part);
  }
  return [...bands.values()];
}
