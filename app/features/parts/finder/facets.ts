/** Makes filters from whatever specs some parts have. */
import { cached } from '../../../../src/catalog/indexes.ts';
import { isObject, memoised } from '../../../../src/catalog/parts.ts';
import type { Json, Part } from '../../../../src/catalog/schema.ts';
import { capitalised } from '../../../../src/catalog/words.ts';
import type { Format } from '../../../ui/format.ts';
import { bandsOf } from './bands.ts';
import { compareKeys } from './sorting.ts';

export interface Option {
  label: string;
  /** The parts that have this value. */
  parts: Part[];
}

export interface Facet {
  name: string;
  label: string;
  /** Whether shoppers commonly filter by it. The others stand under "More filters". */
  isUsual: boolean;
  /** Whether its options are in an order of their own, as sizes are. Other options come by how common they are. */
  isOrdered: boolean;
  options: Option[];
}

/** The usual filters, in their order. `pattern` and `price` are made from other fields. */
const USUAL = new Map([
  ['inStock', 'Availability'],
  ['diameterIn', 'Diameter'],
  ['rimIn', 'Rim diameter'],
  ['widthIn', 'Width'],
  ['widthMm', 'Width'],
  ['aspect', 'Aspect ratio'],
  ['offsetMm', 'Offset'],
  ['pattern', 'Bolt pattern'],
  ['brand', 'Brand'],
  ['finish', 'Finish'],
  ['price', 'Price'],
]);
const OTHER_LABELS = new Map([
  ['boreMm', 'Centre bore'],
  ['loadKg', 'Load rating'],
]);
const IN_PATTERN = new Set(['boltCount', 'boltCircleMm', 'patterns']);
/** A spec's name may end in its unit. */
const UNITS = new Map(Object.entries({ In: '″', Mm: ' mm', Kg: ' kg', Kw: ' kW', Nm: ' Nm', Kmh: ' km/h', Deg: '°' }));
/** A number with more values than this is filtered by ranges. */
const MOST_VALUES = 30;
/** A few millimetres matter among the offsets of cars, and tens among those of trucks. */
const OFFSET_EDGES = [-75, -40, -20, -10, 0, 10, 20, 30, 35, 40, 45, 50];
const MOST_FACETS = 40;

type Value = string | number;

function patternsOf({ boltCount, boltCircleMm, patterns }: NonNullable<Part['specs']>): string[] {
  const listed = Array.isArray(patterns) ? patterns.filter(isObject) : [];
  const all = [[boltCount, boltCircleMm], ...listed.map(({ count, circleMm }) => [count, circleMm])];
  return [
    ...new Set(all.filter((pair) => pair.every((each) => typeof each === 'number')).map((pair) => pair.join('×'))),
  ];
}

function valuesIn(name: string, spec: Json | undefined): Value[] {
  if (name === 'inStock') return spec === true || (typeof spec === 'number' && spec > 0) ? ['In stock'] : [];
  if (typeof spec === 'boolean') return [spec ? 'Yes' : 'No'];
  if (Array.isArray(spec)) return [...new Set(spec.filter((each) => typeof each === 'string'))];
  return typeof spec === 'number' || (typeof spec === 'string' && spec) ? [spec] : [];
}

/** Maps the name of each filter to its values, and each value to its parts. */
function partsByValue(parts: readonly Part[]): Map<string, Map<Value, Part[]>> {
  const facets = new Map<string, Map<Value, Part[]>>();
  for (const part of parts) {
    const add = (name: string, values: readonly Value[]) => {
      if (facets.size >= MOST_FACETS && !facets.has(name) && !USUAL.has(name)) return;
      for (const value of values)
        cached(
          cached(facets, name, () => new Map()),
          value,
          (): Part[] => [],
        ).push(part);
    };
    const { specs = {}, price } = part;
    for (const name in specs) if (!IN_PATTERN.has(name) && name !== 'price') add(name, valuesIn(name, specs[name]));
    add('pattern', patternsOf(specs));
    add('price', price === undefined ? [] : [price]);
  }
  return facets;
}

function wordsOf(name: string): { label: string; unit: string } {
  const ending = /(?<=[a-z])[A-Z][a-z]+$/.exec(name)?.[0] ?? '';
  const unit = UNITS.get(ending) ?? '';
  const words = (unit ? name.slice(0, -ending.length) : name).replaceAll(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ');
  return { label: USUAL.get(name) ?? OTHER_LABELS.get(name) ?? capitalised(words.toLowerCase()), unit };
}

/** Shops write one finish as "Gloss Black" and "GLOSS BLACK". The most common spelling stands for all. */
function textOptions(values: ReadonlyMap<Value, Part[]>): Option[] {
  const options = new Map<string, Option>();
  for (const [value, parts] of [...values].toSorted(([, first], [, second]) => second.length - first.length)) {
    const label = String(value);
    const option = cached(options, label.toLowerCase(), () => ({ label, parts: [] }));
    option.parts = option.parts.concat(parts);
  }
  return [...options.values()];
}

function facetOf(name: string, values: ReadonlyMap<Value, Part[]>, format: Format, currency: string): Facet {
  const { label, unit } = wordsOf(name);
  const facet = { name, label, isUsual: USUAL.has(name), isOrdered: true };
  const numbers = [...values].flatMap(([value, parts]) => (typeof value === 'number' ? { value, parts } : []));
  if (name === 'pattern')
    return {
      ...facet,
      options: textOptions(values).toSorted((first, second) => compareKeys(first.label, second.label)),
    };
  if (numbers.length < values.size) return { ...facet, isOrdered: false, options: textOptions(values) };
  const plain = (value: number) =>
    name === 'price' ? format.formatPrice(value, currency) : format.formatNumber(value, 0, 2);
  numbers.sort((first, second) => first.value - second.value);
  if (numbers.length <= (name === 'price' ? 1 : MOST_VALUES))
    return { ...facet, options: numbers.map(({ value, parts }) => ({ label: plain(value) + unit, parts })) };
  const options = bandsOf(numbers, name === 'offsetMm' ? OFFSET_EDGES : undefined).map(({ from, to, parts }) => ({
    label: from === to ? plain(from) + unit : `${plain(from)} to ${plain(to)}${unit}`,
    parts,
  }));
  return { ...facet, options };
}

/** Lists the filters that would leave out some of the parts, the usual ones first. */
export function facetsOf(parts: readonly Part[], format: Format, currency: string): Facet[] {
  const order = [...USUAL.keys()];
  const placeOf = ({ name, isUsual }: Facet) => (isUsual ? order.indexOf(name) : order.length);
  return [...partsByValue(parts)]
    .map(([name, values]) => facetOf(name, values, format, currency))
    .filter(({ options }) => options.some((option) => option.parts.length < parts.length))
    .toSorted((first, second) => placeOf(first) - placeOf(second));
}

/** Keeps the filters of a list of parts, because ticked options are told apart by their identity. */
export const facetsIn = memoised((parts: readonly Part[]) => {
  let facets: Facet[] | undefined;
  return (format: Format, currency: string) => (facets ??= facetsOf(parts, format, currency));
});
