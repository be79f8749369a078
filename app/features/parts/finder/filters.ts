/** Narrows a list of parts by a search and by filters, and counts what each further filter would leave. */
import type { Sliced } from '../../../../src/assembly/slices.ts';
import { memoised } from '../../../../src/catalog/parts.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { plainMatcher, plainText } from '../../../ui/search-words.ts';
import type { Facet, Option } from './facets.ts';

/** The ticked options of each filter, by its name. A part passes if it has one of them for every filter. */
export type Filters = ReadonlyMap<string, readonly Option[]>;

const PARTS_IN_PIECE = 500;

const searchTextOf = memoised(({ name, summary, sku, design, specs = {} }: Part) => {
  // A wheel's size is written as 20×9, and searched for as 20 inch.
  const inches = typeof specs.diameterIn === 'number' && `${specs.diameterIn}″`;
  const words = Object.values(specs).filter((spec) => typeof spec === 'string');
  return { text: plainText([name, summary, sku, design, inches, ...words].filter(Boolean).join(' ')) };
});

export function* searched(parts: readonly Part[], query: string): Sliced<readonly Part[]> {
  if (!query) return parts;
  const matches = plainMatcher(query);
  const found: Part[] = [];
  for (const [at, part] of parts.entries()) {
    if (matches(searchTextOf(part).text)) found.push(part);
    if (at % PARTS_IN_PIECE === 0) yield;
  }
  return found;
}

const partsWithAny = memoised((options: readonly Option[]) => new Set(options.flatMap(({ parts }) => parts)));

export function filtered(parts: readonly Part[], filters: Filters, except?: string): readonly Part[] {
  const allowed = [...filters].flatMap(([name, options]) => (name === except ? [] : partsWithAny(options)));
  return allowed.length > 0 ? parts.filter((part) => allowed.every((set) => set.has(part))) : parts;
}

export function toggled(filters: Filters, name: string, option: Option): Filters {
  const ticked = filters.get(name) ?? [];
  const options = ticked.includes(option) ? ticked.filter((other) => other !== option) : [...ticked, option];
  return new Map([...new Map(filters).set(name, options)].filter(([, kept]) => kept.length > 0));
}

/** Counts, for each option, the parts that have it and that pass all the other filters. */
export function countsOf(parts: readonly Part[], facets: readonly Facet[], filters: Filters): Map<Option, number> {
  const passing = new Set(filtered(parts, filters));
  const counts = new Map<Option, number>();
  for (const { name, options } of facets) {
    const left = filters.has(name) ? new Set(filtered(parts, filters, name)) : passing;
    for (const option of options)
      counts.set(
        option,
        option.parts.reduce((count, part) => count + Number(left.has(part)), 0),
      );
  }
  return counts;
}
