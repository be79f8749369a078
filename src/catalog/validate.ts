import { cartTemplateFaults } from './cart-templates.ts';
import { checkExpressions } from './expressions.ts';
import { CATALOG_FORMAT, fieldOfFormat2 } from './format.ts';
import { LIMITS } from './limits.ts';
import { slotsOf } from './parts.ts';
import { CatalogError, placeOf, problemsOf, valueAt, type Problem } from './problems.ts';
import { catalogSchema, type CatalogJson, type Part, type PartJson } from './schema.ts';
import { checkSizes } from './validate-sizes.ts';

function pathTooDeep(value: unknown, depth: number): PropertyKey[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > LIMITS.depth) return [];
  for (const key in value) {
    const path = pathTooDeep((value as Record<string, unknown>)[key], depth + 1);
    if (path) return [Array.isArray(value) ? Number(key) : key, ...path];
  }
  return undefined;
}

export function refuseTooDeep(json: unknown): void {
  const deep = pathTooDeep(json, 1);
  if (deep) {
    throw new CatalogError([
      { place: placeOf(json, deep.slice(0, 4)), message: `it is nested over ${LIMITS.depth} levels deep` },
    ]);
  }
}

/** Refuses a catalog that exceeds the limits, before the schema spends time on it. */
function checkOutline(json: unknown): void {
  const format = valueAt(json, ['format']);
  if (typeof format === 'number' && format > CATALOG_FORMAT) {
    const message = `it is format ${format}, and this Coachwork reads up to ${CATALOG_FORMAT}; update Coachwork`;
    throw new CatalogError([{ place: 'format', message }], 'newer-format');
  }
  const parts = valueAt(json, ['parts']);
  if (Array.isArray(parts) && parts.length > LIMITS.parts) {
    throw new CatalogError([{ place: 'parts', message: `it has ${parts.length} parts; the limit is ${LIMITS.parts}` }]);
  }
  refuseTooDeep(json);
}

/**
 * Copies the input, because the schema keeps specs and sections by reference, and a catalog must not change with its
 * input.
 */
function copyOf(json: unknown): unknown {
  try {
    return structuredClone(json);
  } catch {
    throw new CatalogError([{ place: 'the file', message: 'it holds something that JSON cannot, such as a function' }]);
  }
}

/** Returns the indexes of the names that repeat an earlier name. */
function repeats(names: string[]): number[] {
  const seen = new Set<string>();
  return names.flatMap((name, at) => (seen.size === seen.add(name).size ? [at] : []));
}

function checkConsistency(source: CatalogJson, parts: Part[]): Problem[] {
  const problems: Problem[] = [];
  const report = (path: (string | number)[], message: string) =>
    problems.push({ place: placeOf(source, path), message });
  const owners = new Map<string, Part>();

  parts.forEach((part, at) => {
    for (const field of ['identity', 'guid'] as const) {
      const owner = owners.get(part[field]) ?? part;
      if (owner !== part)
        return void report(['parts', at, field], `"${part[field]}" already names the part "${owner.identity}"`);
      owners.set(part[field], part);
    }
    const slots = slotsOf(part).map(({ name }) => name);
    for (const inner of repeats(slots)) {
      const field =
        inner < (part.slots?.length ?? 0) ? ['slots', inner, 'name'] : ['humanoid', 'roles', slots[inner] ?? ''];
      report(['parts', at, ...field], `two slots are named "${slots[inner]}"`);
    }
    for (const role of Object.keys(part.humanoid?.roles ?? {}).filter((name) => !/^\w+$/.test(name))) {
      report(['parts', at, 'humanoid', 'roles', role], 'a role is named with letters, digits and "_"');
    }
    for (const inner of repeats(part.rules?.map(({ id }) => id) ?? []))
      report(['parts', at, 'rules', inner, 'id'], 'another rule of the part has this id');
    part.variables?.forEach((variable, inner) => {
      if (variable.type !== 'choice' || variable.choices.includes(variable.default)) return;
      report(['parts', at, 'variables', inner, 'default'], `"${variable.default}" is not one of the choices`);
    });
  });
  if (source.extends !== undefined)
    report(['extends'], 'a catalog that extends another is opened with fetchCatalog or readCatalog');
  for (const [field, message] of cartTemplateFaults(source.shop ?? {})) report(['shop', field], message);
  const rules = source.rules ?? [];
  for (const at of repeats(rules.map(({ id }) => id))) report(['rules', at, 'id'], 'another rule has this id');
  rules.forEach((rule, at) => rule.for ?? report(['rules', at, 'for'], 'name the kinds of part that the rule judges'));
  return problems;
}

function withFamily(part: PartJson, families: CatalogJson['families'] = {}): PartJson {
  const family = part.family !== undefined && Object.hasOwn(families, part.family) ? families[part.family] : undefined;
  if (!family) return part;
  const own = part.sized?.values;
  // Spreading `own` twice puts its names first, and lets its expressions win.
  const values = { ...own, ...family.sized?.values, ...own };
  return { parameters: family.parameters, ...part, sized: { ...family.sized, ...part.sized, values } };
}

export function namedParts({ parts, families }: Pick<CatalogJson, 'parts' | 'families'>): Part[] {
  return parts.map((part) => ({
    ...withFamily(part, families),
    guid: part.guid ?? part.identity,
    name: part.name ?? part.identity,
  }));
}

/** Validates the shape of a catalog's JSON, and returns a copy without its unknown fields. */
export function parseSource(json: unknown): CatalogJson {
  checkOutline(json);
  const { data: source, error } = catalogSchema.safeParse(copyOf(json));
  if (error) throw new CatalogError(problemsOf(json, error.issues));
  const newer = source.format === 1 && fieldOfFormat2(source);
  const message = 'it needs "format": 2 at the top of the catalog, so that older sites do not leave it out';
  if (newer) throw new CatalogError([{ place: placeOf(source, newer), message }]);
  return source;
}

/** Finds the problems that the schema cannot. `parts` are the named parts of `source`. */
export function checkParts(source: CatalogJson, parts: Part[]): Problem[] {
  return [...checkConsistency(source, parts), ...checkSizes(source, parts), ...checkExpressions(source, parts)];
}

export function validateCatalog(json: unknown): { source: CatalogJson; parts: Part[] } {
  const source = parseSource(json);
  const parts = namedParts(source);
  const problems = checkParts(source, parts);
  if (problems.length > 0) throw new CatalogError(problems);
  return { source, parts };
}
