import type { GaragePart } from '../kit/model.ts';

/** One line of the price list. `name` becomes the identity `hatch.name`. */
type PriceListLine = [
  name: string,
  guid: string,
  title: string,
  summary: string,
  price: number,
  massKg: number,
  shape: GaragePart['shape'],
  more?: Partial<GaragePart>,
];

/** Turns lines of the price list into parts that fit `hatch-<kind>`, and adds the fields that they share. */
export function partsFromPriceList(kind: string, shared: Partial<GaragePart>, lines: PriceListLine[]): GaragePart[] {
  return lines.map(([name, guid, title, summary, price, massKg, shape, more]) => {
    const fields = { identity: `hatch.${name}`, guid, name: title, summary, price, massKg, shape };
    return { fits: [`hatch-${kind}`], ...shared, ...fields, ...more };
  });
}

/** Returns the `sections` of a part that adds to the drag coefficient. */
export function drag(added: number): Pick<GaragePart, 'sections'> {
  return { sections: { body: { '$+dragCoefficient': added } } };
}
