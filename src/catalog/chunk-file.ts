/**
 * Reads the file of a chunk: `{ shared, parts }`. Where a part has a number in place of a list or an object, that is an
 * index into `shared[field]`. A shared value is validated once and exists once, however many parts have it.
 */
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { CatalogError, placeOf, problemsOf, valueAt, type Problem } from './problems.ts';
import { partSchema, type Chunk, type PartJson } from './schema.ts';
import { dictionary, QUICK_TESTS } from './field-schemas.ts';
import { refuseTooDeep } from './validate.ts';

type Field = keyof PartJson;

const fileSchema = z.object({
  shared: z.optional(dictionary(z.array(z.unknown()))),
  parts: z.array(z.unknown()),
});
const FIELDS: ReadonlyMap<string, z.ZodMiniType> = new Map(Object.entries(partSchema.shape));
const QUICK_FIELDS = new Map(
  [...FIELDS].map(([field, schema]) => {
    const inner = schema instanceof z.ZodMiniOptional ? schema.def.innerType : schema;
    return [field, QUICK_TESTS.get(inner)];
  }),
);
const MOST_PROBLEMS = 100;

export function guidOf({ guid, identity }: PartJson): string {
  return guid ?? identity;
}

/** Tells whether a chunk may hold the part with this guid. */
export function mayHold({ first, last }: Chunk, guid: string): boolean {
  return (first === undefined || guid >= first) && (last === undefined || guid <= last);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns a chunk's parts with their shared values filled in. It validates nothing, and keeps unknown fields. */
export function writtenParts(json: unknown): unknown[] {
  const { parts = [], shared = {} } = fileSchema.safeParse(json).data ?? {};
  const filled = ([field, value]: [string, unknown]) => [
    field,
    (typeof value === 'number' && Object.hasOwn(shared, field) && shared[field]?.[value]) || value,
  ];
  return parts.map((part) => (isRecord(part) ? Object.fromEntries(Object.entries(part).map(filled)) : part));
}

/** Names the field that keeps a part from being in this chunk, and says why. */
function misplacement(part: PartJson, chunk: Chunk): [Field, string] | undefined {
  const kind = part.fits.find((other) => other === 'main' || !chunk.fits.includes(other));
  if (kind === 'main') return ['fits', 'a vehicle belongs in the catalog file itself, and not in a chunk'];
  if (kind) return ['fits', `the catalog does not list "${kind}" in the \`fits\` of this chunk`];
  if (part.slotsFromModel) return ['slotsFromModel', 'a part in a chunk must list its slots'];
  if (mayHold(chunk, guidOf(part))) return undefined;
  return [part.guid ? 'guid' : 'identity', 'it is not between the `first` and the `last` of this chunk'];
}

/** Validates only the fields that a part has, which is several times faster than the schema of a whole part. */
class PartReader {
  readonly problems: Problem[] = [];
  readonly #json: unknown;
  readonly #shared: ReadonlyMap<string, unknown[]>;
  readonly #valid = new Map<unknown, unknown>();

  constructor(json: unknown, shared: Record<string, unknown[]>) {
    this.#json = json;
    this.#shared = new Map(Object.entries(shared));
  }

  read(given: unknown, at: number): PartJson | undefined {
    if (!isRecord(given)) return this.#refuse(given, ['parts', at], partSchema);
    const part: Record<string, unknown> = {};
    for (const field in given) {
      const schema = FIELDS.get(field);
      const value = QUICK_FIELDS.get(field)?.(given[field])
        ? given[field]
        : schema && this.#valueOf(field, given[field], schema, at);
      if (schema && value === undefined) return undefined;
      if (schema) part[field] = value;
    }
    return part.identity && part.fits ? (part as PartJson) : this.#refuse(part, ['parts', at], partSchema);
  }

  #valueOf(field: string, given: unknown, schema: z.ZodMiniType, at: number): unknown {
    const shared = typeof given === 'number' ? this.#shared.get(field)?.[given] : undefined;
    if (typeof shared !== 'object' || shared === null) {
      return schema.safeParse(given).data ?? this.#refuse(given, ['parts', at, field], schema);
    }
    if (!this.#valid.has(shared))
      this.#valid.set(
        shared,
        schema.safeParse(shared).data ?? this.#refuse(shared, ['shared', field, Number(given)], schema),
      );
    return this.#valid.get(shared);
  }

  #refuse(value: unknown, path: PropertyKey[], schema: z.ZodMiniType): undefined {
    const issues = schema.safeParse(value).error?.issues ?? [];
    const placed = issues.map((issue) => ({ ...issue, path: [...path, ...issue.path] }));
    this.problems.push(...problemsOf(this.#json, placed.slice(0, MOST_PROBLEMS)));
  }
}

/** Validates the shape of a chunk's parts, and keeps parts of `json`. Throws a `CatalogError`. */
export function parseChunk(json: unknown, chunk: Chunk): PartJson[] {
  const count = valueAt(json, ['parts', 'length']);
  if (typeof count === 'number' && count > LIMITS.parts)
    throw new CatalogError([{ place: 'parts', message: `it has ${count} parts; the limit is ${LIMITS.parts}` }]);
  refuseTooDeep(json);
  const { data, error } = fileSchema.safeParse(json);
  if (error) throw new CatalogError(problemsOf(json, error.issues));
  const reader = new PartReader(json, data.shared ?? {});
  const { problems } = reader;
  const parts: PartJson[] = [];
  for (let at = 0; at < data.parts.length && problems.length < MOST_PROBLEMS; at++) {
    const part = reader.read(data.parts[at], at);
    const fault = part && misplacement(part, chunk);
    if (fault) problems.push({ place: placeOf(json, ['parts', at, fault[0]]), message: fault[1] });
    else if (part) parts.push(part);
  }
  if (problems.length > 0) throw new CatalogError(problems);
  return parts;
}
