/** A key `name:` refers to a node, and `name:section` to a record of another table. */
import { memoised } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import { idIn, type Row } from './tables.ts';

const EXEMPT = /^(nodeArm|nodeCoupling|nodeCouple|torqueArm2?|torqueCoupling|torqueCouple):$/;

export interface Dangling {
  id: string;
  section: string;
}

function referencesAmong(keys: readonly Json[]): [key: string, section: string][] {
  return keys.flatMap((key) => {
    const match = typeof key === 'string' && !EXEMPT.test(key) && /^([^:[]*):([^:]*)$/.exec(key);
    return match ? [[match[0], match[2] || 'nodes']] : [];
  });
}

const referencesIn = memoised((options: JsonObject) => referencesAmong(Object.keys(options)));

/** Gives a test for the rows under a header. `idsOf` gives the ids of a section, if the vehicle has that section. */
export function danglingUnder(
  header: Json | undefined,
  idsOf: (section: string) => { has: (id: string) => boolean } | undefined,
): (row: Row<unknown>) => Dangling | undefined {
  const columns = referencesAmong(Array.isArray(header) ? header : []);
  const among = (references: [string, string][], row: Row<unknown>) => {
    for (const [key, section] of references) {
      const value = row.get(key);
      for (const name of Array.isArray(value) ? value : [value]) {
        const id = idIn(name);
        if (id !== undefined && idsOf(section)?.has(id) === false) return { id, section };
      }
    }
    return undefined;
  };
  return (row) =>
    among(columns, row) ??
    among(referencesIn(row.options), row) ??
    (row.inline && among(referencesIn(row.inline), row));
}
