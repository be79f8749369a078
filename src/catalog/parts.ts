import type { Json, JsonObject, Part, Slot, Variable } from './schema.ts';
import { capitalised } from './words.ts';

export function kindsOf(slot: Slot): readonly string[] {
  return typeof slot.kind === 'string' ? [slot.kind] : slot.kind;
}

export function labelOf(slot: Slot): string {
  return slot.label ?? slot.name;
}

/** Whether the part is offered as a choice. Any other part is shown only where it is fitted or is the default. */
export function isOffered({ unlisted, discontinued }: Part): boolean {
  return !unlisted && !discontinued;
}

export function isVehicle(part: Part): boolean {
  return part.fits.includes('main');
}

/** Whether the part keeps a build of its own when it is fitted to another. */
export function isIndependent(part: Part): boolean {
  return part.independent ?? isVehicle(part);
}

/** Tells whether a vehicle stands for the customer's own, so that nobody can buy it. */
export function isAlwaysOwned({ tags }: Part): boolean {
  return tags?.includes('owned') ?? false;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Caches a function's result until its argument is garbage collected. */
export function memoised<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}

function socketLabel(role: string): string {
  const words = role.replace(/^(left|right)(?=.)/, '$1 ');
  return capitalised(words);
}

const withSockets = memoised((part: Part): readonly Slot[] => [
  ...(part.slots ?? []),
  ...Object.entries(part.humanoid?.roles ?? {}).map(([role, bone]) => ({
    name: role,
    kind: role,
    label: socketLabel(role),
    mount: { node: bone },
  })),
]);
const NO_SLOTS: readonly Slot[] = [];

/** Lists a part's declared slots, then a socket for each role of a humanoid. */
export function slotsOf(part: Part): readonly Slot[] {
  return part.humanoid ? withSockets(part) : (part.slots ?? NO_SLOTS);
}

/** Lists a part's declared variables, then `pose` for a humanoid with poses. */
export function variablesOf(part: Part): readonly Variable[] {
  const [first, ...others] = part.humanoid?.poses ?? [];
  if (first === undefined) return part.variables ?? [];
  const pose: Variable = { name: 'pose', label: 'Pose', type: 'choice', choices: [first, ...others], default: first };
  return [...(part.variables ?? []), pose];
}

/** Returns a part's sections, with its price and mass added as modifiers of `totals`. */
export const sectionsOf = memoised((part: Part): JsonObject => {
  const { price, massKg, sections = {} } = part;
  if (price === undefined && massKg === undefined) return sections;
  const totals = {
    ...(price !== undefined && { '$+price': price }),
    ...(massKg !== undefined && { '$+massKg': massKg }),
    ...(isObject(sections.totals) && sections.totals),
  };
  return { ...sections, totals };
});

/** The mark of every part that keeps a build of its own. */
export const CARRIED_MARK = '&carried';

/**
 * Lists a part's marks: the keys through which it can affect a rule at any other slot. They are `#` with its identity
 * or a tag, `$` with a variable's name, `%` with a section's name, and `CARRIED_MARK`.
 */
export const marksOf = memoised((part: Part): readonly string[] => [
  ...[part.identity, ...(part.tags ?? [])].map((name) => `#${name}`),
  ...variablesOf(part).map(({ name }) => `$${name}`),
  ...Object.keys(sectionsOf(part)).map((name) => `%${name}`),
  ...(isIndependent(part) ? [CARRIED_MARK] : []),
]);
