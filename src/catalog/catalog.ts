import { parseExpression, parseTemplate, type Expression, type Template } from '../expression/parser.ts';
import { cached, indexBy } from './indexes.ts';
import { isOffered, isVehicle, kindsOf, marksOf, variablesOf } from './parts.ts';
import type { CatalogJson, Part, Rule, Slot } from './schema.ts';
import { SizedParts } from './sized-parts.ts';
import { validateCatalog } from './validate.ts';

/**
 * Names a part by its identity, guid or model URL, or by an object that has a guid or an identity. A text may end in a
 * size, as `x8ic(18,9.5,38)` does.
 */
export type PartReference = string | { guid: string } | { identity: string };

const NONE: readonly Part[] = [];

function hasVariables(part: Part): boolean {
  return variablesOf(part).length > 0;
}

/** An immutable version of a catalog's contents, with lookup indexes. */
export class CatalogIndex {
  readonly source: Omit<CatalogJson, 'parts'>;
  readonly parts: readonly Part[];
  readonly values: ReadonlyMap<string, string>;
  /** Whether any part is checked by more than its kinds and tags. */
  readonly hasRules: boolean;
  /** Whether the default of any slot or paint has been changed, so that new builds must name it. */
  readonly hasChangedDefaults: boolean;
  readonly #byName = new Map<string, Part>();
  readonly #byKind: Map<string, Part[]>;
  readonly #rulesByKind: Map<string, Rule[]>;
  readonly #rules = new Map<unknown, Rule[]>();
  readonly #sized = new SizedParts(this);
  readonly #expressions = new Map<string, Expression>();
  readonly #templates = new Map<string, Template>();
  readonly #lacked: ReadonlySet<string>;
  readonly #ofKinds = new Map<string, readonly Part[]>();
  readonly #offered = new Map<readonly Part[], readonly Part[]>();
  #byMark?: Map<string, Part[]>;
  #byVariable?: Map<string, Part[]>;

  /** `lacked` are the kinds that have parts in chunks which are not loaded. */
  constructor(
    source: Omit<CatalogJson, 'parts'>,
    parts: readonly Part[],
    lacked = source.chunks?.flatMap(({ fits }) => fits),
  ) {
    this.source = source;
    this.#lacked = new Set(lacked);
    this.parts = parts;
    this.values = new Map(Object.entries(source.values ?? {}));
    this.hasRules = Boolean(source.rules?.length) || parts.some((part) => part.rules ?? part.needs ?? part.conflicts);
    this.hasChangedDefaults = parts.some(({ slots, paints }) =>
      [slots, paints].some((list) => list?.some(({ firstDefault }) => firstDefault !== undefined)),
    );
    for (const part of parts.toReversed()) if (part.model) this.#byName.set(part.model, part);
    for (const part of parts) this.#byName.set(part.identity, part).set(part.guid, part);
    this.#byKind = indexBy(parts, (part) => part.fits);
    this.#rulesByKind = indexBy(source.rules ?? [], (rule) => rule.for ?? []);
  }

  find(reference: PartReference): Part | undefined {
    const name = nameIn(reference);
    const found = this.listed(name) ?? this.#sized.find(name);
    return typeof found === 'string' ? undefined : found;
  }

  /** Finds a part as the catalog lists it, and never makes one in another size. */
  listed(name: string): Part | undefined {
    return this.#byName.get(name);
  }

  /** Explains to the user why a reference to a listed part in another size names no part. */
  whyNotMade(reference: string): string | undefined {
    const found = this.#sized.find(reference);
    return typeof found === 'string' ? found : undefined;
  }

  /** Lists the parts whose kind the slot allows, ordered by the slot's kinds and then as in the catalog. */
  ofKinds(slot: Slot): readonly Part[] {
    const [kinds, ofKind] = [kindsOf(slot), (kind = '') => this.#byKind.get(kind) ?? NONE];
    if (kinds.length === 1) return ofKind(kinds[0]);
    return cached(this.#ofKinds, JSON.stringify(kinds), () => [...new Set(kinds.flatMap(ofKind))]);
  }

  /** Like `ofKinds`, but without the parts that are unlisted or no longer sold. */
  offeredFor(slot: Slot): readonly Part[] {
    return cached(this.#offered, this.ofKinds(slot), (parts) => parts.filter(isOffered));
  }

  /** Lists those of a slot's kinds whose parts have not all been loaded. */
  lackedKinds(slot: Slot): string[] {
    return kindsOf(slot).filter((kind) => this.#lacked.has(kind));
  }

  withMark(mark: string): readonly Part[] {
    // Few parts have variables, so these marks have an index of their own, which is quick to make.
    if (mark.startsWith('$')) {
      this.#byVariable ??= indexBy(this.parts.filter(hasVariables), marksOf);
      return this.#byVariable.get(mark) ?? NONE;
    }
    return (this.#byMark ??= indexBy(this.parts, marksOf)).get(mark) ?? [];
  }

  rulesFor(part: Part): readonly Rule[] {
    // Parts that share their list of kinds, as those of a chunk do, share their list of rules.
    return cached(this.#rules, part.rules ? (this.listed(part.sizeOf ?? '') ?? part) : part.fits, () => [
      ...new Set(part.fits.flatMap((kind) => this.#rulesByKind.get(kind) ?? [])),
      ...(part.rules ?? []),
    ]);
  }

  expression(text: string): Expression {
    return cached(this.#expressions, text, parseExpression);
  }

  template(text: string): Template {
    return cached(this.#templates, text, parseTemplate);
  }
}

export function nameIn(reference: PartReference): string {
  if (typeof reference === 'string') return reference;
  return 'guid' in reference ? reference.guid : reference.identity;
}

/** A validated catalog. `update` changes it in place, and its assemblies notify their subscribers on `refresh`. */
export class Catalog {
  #index: CatalogIndex;
  /** The parts of the catalog's own file. */
  #parts: readonly Part[];

  constructor(json: unknown) {
    const { source, parts } = validateCatalog(json);
    this.#index = new CatalogIndex(source, (this.#parts = parts));
  }

  get index(): CatalogIndex {
    return this.#index;
  }

  get id(): string {
    return this.#index.source.id;
  }

  get name(): string {
    return this.#index.source.name ?? this.id;
  }

  get currency(): string {
    return this.#index.source.currency ?? 'USD';
  }

  get parts(): readonly Part[] {
    return this.#index.parts;
  }

  get vehicles(): Part[] {
    return this.#parts.filter((part) => isVehicle(part) && !part.unlisted);
  }

  /** Tells whether this catalog opens the builds of the catalog with this id: its own, and those of its bases. */
  opens(id: string): boolean {
    return id === this.id || Boolean(this.#index.source.baseIds?.includes(id));
  }

  find(reference: PartReference): Part | undefined {
    return this.#index.find(reference);
  }

  /**
   * Replaces the contents, or throws and changes nothing. Unchanged parts keep their identity as objects, so they are
   * not rebuilt.
   */
  update(json: unknown): void {
    const { source, parts } = validateCatalog(json);
    const kept = parts.map((part) => {
      const earlier = this.#index.listed(part.guid);
      return earlier && JSON.stringify(earlier) === JSON.stringify(part) ? earlier : part;
    });
    this.#index = new CatalogIndex(source, (this.#parts = kept));
  }

  /** Puts validated parts after those of the catalog's own file, in place of any that were put there before. */
  setChunkParts(parts: readonly Part[], lackedKinds: string[]): void {
    this.#index = new CatalogIndex(this.#index.source, this.#parts.concat(parts), lackedKinds);
  }
}

/** Validates a catalog's parsed JSON. Throws a `CatalogError` that names each part and field at fault. */
export function parseCatalog(json: unknown): Catalog {
  return new Catalog(json);
}
