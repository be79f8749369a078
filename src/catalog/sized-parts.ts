/** Makes a listed part in the size that a reference asks for. */
import { evaluate, fillTemplate, type Scope } from '../expression/evaluate.ts';
import type { Expression, Template } from '../expression/parser.ts';
import { ExpressionError, orOnError, toNumber, toText, type Value } from '../expression/value.ts';
import type { Json, JsonObject, Part, Size, Slot, Vector } from './schema.ts';
import { sizeOfPart, spellReference, splitReference, tidy, whyNotAllowed } from './sizes.ts';

/** What is needed of a catalog to make its parts. A `CatalogIndex` satisfies it. */
interface Listing {
  readonly source: { tables?: JsonObject };
  listed(name: string): Part | undefined;
  expression(text: string): Expression;
  template(text: string): Template;
}

function finite(value: Value): number {
  const number = toNumber(value);
  if (!Number.isFinite(number)) throw new ExpressionError(`expected a finite number, found ${number}`);
  return tidy(number);
}

function specOf(value: Value): Json | undefined {
  if (typeof value === 'number') return finite(value);
  if (typeof value === 'function') throw new ExpressionError('a spec cannot be a function');
  return (value ?? undefined) as Json | undefined;
}

function known(specs: Map<string, Json | undefined>): JsonObject {
  return Object.fromEntries([...specs].filter(([, value]) => value !== undefined)) as JsonObject;
}

function partInSize(listed: Part, guid: string, size: Size, listing: Listing): Part {
  // These fields name the listed size in a shop, and no other.
  const { sku: _sku, link: _link, cartId: _cartId, ...shared } = listed;
  const { sized = {}, price, massKg } = listed;
  const specs = new Map(Object.entries({ ...listed.specs, ...size }));
  const names = new Map<string, Value>([
    ['part', known(specs)],
    ['listed', { name: listed.name, price, massKg, ...listed.specs }],
    ['tables', listing.source.tables ?? {}],
  ]);
  const scope: Scope = { name: (name) => names.get(name), variable: () => undefined };
  const valueOf = (text: string) => evaluate(listing.expression(text), scope);
  const textOf = (template: string) => fillTemplate(listing.template(template), scope);

  for (const [name, text] of Object.entries(sized.values ?? {})) names.set(name, valueOf(text));
  for (const [name, text] of Object.entries(sized.specs ?? {})) {
    specs.set(name, specOf(valueOf(text)));
    names.set('part', known(specs));
  }
  const part: Part = { ...shared, guid, sizeOf: listed.guid, size, specs: known(specs) };
  part.name = `${listed.name} ${guid.slice(listed.guid.length).replaceAll("'", '').replaceAll(/,+/g, ', ')}`;
  for (const field of ['name', 'summary', 'sku'] as const) if (sized[field]) part[field] = textOf(sized[field]);
  for (const field of ['price', 'massKg'] as const) if (sized[field]) part[field] = finite(valueOf(sized[field]));

  const sizedSlots = new Map(Object.entries(sized.slots ?? {}));
  const slotInSize = (slot: Slot): Slot => {
    const follows = sizedSlots.get(slot.name);
    if (!follows) return slot;
    const own = Object.entries(follows.specs ?? {}).map(([name, text]) => [name, specOf(valueOf(text))] as const);
    return {
      ...slot,
      ...(follows.default && { default: toText(valueOf(follows.default) || ''), firstDefault: undefined }),
      ...(follows.summary && { summary: textOf(follows.summary) }),
      ...(follows.specs && { specs: known(new Map([...Object.entries(slot.specs ?? {}), ...own])) }),
    };
  };
  if (listed.slots) part.slots = listed.slots.map(slotInSize);
  if (sized.scale) {
    const scale = sized.scale.map(
      (factor, axis) =>
        finite(typeof factor === 'string' ? valueOf(factor) : factor) * (listed.transform?.scale?.[axis] ?? 1),
    );
    part.transform = { ...listed.transform, scale: scale as Vector };
  }
  return part;
}

/** A value that is a hair from a step must equal that step, since rules compare sizes exactly. */
function tidied(value: Size[string]): Size[string] {
  return typeof value === 'number' ? tidy(value) : value;
}

const FIRST_SWEEP = 1000;

/** The parts that a catalog has made. One that is in use stays the same object, and the others are collected. */
export class SizedParts {
  readonly #listing: Listing;
  readonly #made = new Map<string, WeakRef<Part>>();
  #sweepAt = FIRST_SWEEP;

  constructor(listing: Listing) {
    this.#listing = listing;
  }

  /** Returns the part or the reason why it cannot be made, or `undefined` if the reference names no listed part. */
  find(reference: string): Part | string | undefined {
    const earlier = this.#made.get(reference)?.deref();
    if (earlier) return earlier;
    const { name = '', values = [] } = splitReference(reference) ?? {};
    const listed = name ? this.#listing.listed(name) : undefined;
    if (!listed) return undefined;
    const made = this.#make(listed, values);
    if (typeof made === 'string') return `${listed.name} is not made in that size: ${made}`;
    this.#remember(reference, made);
    return made;
  }

  #make(listed: Part, given: readonly Size[string][]): Part | string {
    const { parameters = [] } = listed;
    if (given.length > parameters.length) return `it has ${parameters.length || 'no'} parameters`;
    const listedSize = sizeOfPart(listed);
    const defaults = parameters.map(({ name }) => listedSize[name]);
    const values = defaults.map((value, at) => tidied(given[at]) ?? value);
    const fault = parameters
      .map((parameter, at) => values[at] !== defaults[at] && whyNotAllowed(parameter, values[at]))
      .find(Boolean);
    if (fault) return fault;
    const guid = spellReference(listed.guid, values, defaults);
    const earlier = guid === listed.guid ? listed : this.#made.get(guid)?.deref();
    if (earlier) return earlier;
    const size = Object.fromEntries(parameters.map(({ name }, at) => [name, values[at]]));
    return orOnError<Part | string>(
      () => this.#remember(guid, partInSize(listed, guid, size, this.#listing)),
      (error) => error.message,
    );
  }

  #remember(reference: string, part: Part): Part {
    this.#made.set(reference, new WeakRef(part));
    if (this.#made.size < this.#sweepAt) return part;
    for (const [key, made] of this.#made) if (!made.deref()) this.#made.delete(key);
    this.#sweepAt = Math.max(FIRST_SWEEP, 2 * this.#made.size);
    return part;
  }
}
