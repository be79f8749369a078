/** A key `name:` refers to a node, and `name:section` to a record of another table. */
import { memoised } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import { idIn, type Row } from './tables.ts';

const EXEMPT = /^(nodeArm|nodeCoupling|nodeCouple|torqueArm2?|torqueCoupling|torqueCouple):$/;

export interface Dangling {
  id: string;
  section: string;
}

interface Reference {
  key: string;
  section: string;
}

function referencesAmong(keys: readonly Json[]): Reference[] {
  return keys.flatMap((key) => {
    const match = typeof key === 'string' && !EXEMPT.test(key) && /^([^:[]*):([^:]*)$/.exec(key);
    return match ? [{ key: match[0], section: match[2] || 'nodes' }] : [];
  });
}

const referencesIn = memoised((options: JsonObject) => referencesAmong(Object.keys(options)));

/**
 * Returns a function that finds dangling references in the rows under a header. `idsOf` returns a section's ids, if the
 * vehicle has that section.
 */
export function danglingUnder(
  header: Json | undefined,
  idsOf: (section: string) => { has: (id: string) => boolean } | undefined,
): (row: Row<unknown>) => Dangling | undefined {
  const columns = referencesAmong(Array.isArray(header) ? header : []);
  const isAbsent = (name: Json | undefined, section: string) => {
    const id = idIn(name);
    return id !== undefined && idsOf(section)?.has(id) === false;
  };
  const among = (references: Reference[], row: Row<unknown>) => {
    for (const { key, section } of references) {
      const value = row.get(key);
      const name = Array.isArray(value) ? value.find((each) => isAbsent(each, section)) : value;
      if (isAbsent(name, section)) return { id: idIn(name) ?? '', section };
    }
    return undefined;
  };
  return (row) =>
    among(columns, row) ??
    among(referencesIn(row.options), row) ??
    (row.inline && among(referencesIn(row.inline), row));
}
