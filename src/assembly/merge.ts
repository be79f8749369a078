import { isObject } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import type { Placed } from './tree.ts';

const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ['$+', (a, b) => a + b],
  ['$*', (a, b) => a * b],
  ['$<', Math.min],
  ['$>', Math.max],
]);
const NEVER_MERGED = new Set(['slots', 'slots2', 'information', 'slotType', 'partName']);

export function isMerged(section: string): boolean {
  return !NEVER_MERGED.has(section);
}

/** Splits `$*torque` into its sign and the key that it modifies. */
export function modifierIn(key: string): { sign: string; target: string } | undefined {
  return OPERATIONS.has(key.slice(0, 2)) ? { sign: key.slice(1, 2), target: key.slice(2) } : undefined;
}

/**
 * Returns the options of a part's slot merged over those of the slots above. A repeated key replaces the whole
 * inherited value.
 */
export function slotOptionsOf({ slot, parent }: Placed): JsonObject {
  return { ...(parent && slotOptionsOf(parent)), ...slot.options };
}

/** Returns a part's path as jbeam writes it, such as `/engine/parts.V8`. */
export function partPathOf({ path, part }: Placed): string {
  return `${slotPathOf(path)}${part.identity}`;
}

/** Returns a slot's path as jbeam writes it, such as `/engine/`. */
export function slotPathOf(path: string): string {
  return path ? `/${path}/` : '/';
}

/** Returns the option row that goes before a part's rows in a table. */
export function markerOf(placed: Placed): JsonObject {
  return { ...slotOptionsOf(placed), partOrigin: placed.part.identity, partPath: partPathOf(placed) };
}

function isTable(value: Json | undefined): value is Json[] {
  return Array.isArray(value) && value.length > 0;
}

/** jbeam cannot tell `[]` from `{}`. */
function asDictionary(value: Json): JsonObject | undefined {
  return isObject(value) ? value : Array.isArray(value) && value.length === 0 ? {} : undefined;
}

/**
 * Merges the same section of each child, in turn, into one section of a part. The part's own value is copied once, so
 * each merge costs only the size of the child. No input is changed.
 */
export class SectionMerge {
  #rows: Json[] | undefined;
  #keys: Map<string, Json> | undefined;
  #basic: Json | undefined;

  constructor(own: Json | undefined) {
    this.#replace(own ?? undefined);
  }

  get value(): Json | undefined {
    return this.#rows ?? (this.#keys ? Object.fromEntries(this.#keys) : this.#basic);
  }

  /** As in jbeam, `null` means that the section is absent. */
  add(child: Json, marker: () => JsonObject): void {
    if (child === null) return;
    if (isTable(child) && (this.#rows || this.#basic === undefined)) return this.#append(child, marker());
    const dictionary = asDictionary(child);
    if (dictionary && this.#keys) return this.#overlay(this.#keys, dictionary);
    this.#replace(child);
  }

  #replace(value: Json | undefined): void {
    this.#basic = value;
    this.#rows = isTable(value) ? [...value] : undefined;
    const dictionary = value === undefined ? undefined : asDictionary(value);
    this.#keys = dictionary && new Map(Object.entries(dictionary));
  }

  /** Appends a child's rows. The first header applies to all rows, and later headers are ignored. */
  #append(child: Json[], opening: JsonObject): void {
    const rows = (this.#rows ??= child.slice(0, 1));
    this.#basic = rows;
    rows.push(opening);
    for (const row of child.slice(1)) rows.push(row);
    rows.push(Object.fromEntries(Object.keys(opening).map((key) => [key, ''])));
  }

  #overlay(keys: Map<string, Json>, child: JsonObject): void {
    for (const [key, value] of Object.entries(child)) {
      const operate = typeof value === 'number' ? OPERATIONS.get(key.slice(0, 2)) : undefined;
      const target = operate && typeof keys.get(key) !== 'number' ? key.slice(2) : key;
      const held = keys.get(target);
      if (operate && typeof held === 'number' && typeof value === 'number') keys.set(target, operate(held, value));
      else keys.set(key, value);
    }
  }
}
