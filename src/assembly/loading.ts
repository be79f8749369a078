import type { Catalog } from '../catalog/catalog.ts';
import { paint as paintSchema } from '../catalog/schema.ts';
import type { Build } from './build.ts';
import { childPath } from './paths.ts';
import type { Unused } from './unused.ts';

type Given = Partial<Build> & Pick<Build, 'vehicle'>;

function isGiven(value: unknown): value is Given {
  return typeof value === 'object' && value !== null && 'vehicle' in value && typeof value.vehicle === 'string';
}

/**
 * A copy of a build that is safe to store: known parts are named by guid, and entries of the wrong shape are dropped.
 * Whether the entries fit is not judged here.
 */
export function readBuild(given: Given, catalog: Catalog, isCarried: boolean): { build: Build; dropped: Unused[] } {
  const dropped: Unused[] = [];
  const guidOf = (name: string) => catalog.find(name)?.guid ?? name;

  function entries<Value>(
    record: object | undefined,
    kind: Unused['kind'],
    reason: string,
    read: (value: unknown, key: string) => Value | undefined,
  ): Record<string, Value> {
    const kept = Object.entries(record ?? {}).flatMap(([key, entry]: [string, unknown]) => {
      if (entry === undefined || entry === null) return [];
      const value = read(entry, key);
      if (value === undefined) dropped.push({ kind, path: key, label: key, reason });
      return value === undefined ? [] : [[key, value] as const];
    });
    return Object.fromEntries(kept);
  }

  const whyNotCarried = isCarried ? 'What is carried cannot carry a build of its own' : 'It is not a build';
  const build: Build = {
    catalog: catalog.id,
    vehicle: guidOf(given.vehicle),
    config: entries(given.config, 'part', 'It does not name a part', (wish) =>
      wish === false || wish === '' ? false : typeof wish === 'string' ? guidOf(wish) : undefined,
    ),
    vars: entries(given.vars, 'variable', 'It is not a number or text', (value) =>
      typeof value === 'string' || (typeof value === 'number' && Number.isFinite(value)) ? value : undefined,
    ),
    paints: entries(
      given.paints,
      'paint',
      'It is not a colour with a finish',
      (paint) => paintSchema.safeParse(paint).data,
    ),
    carried: entries(given.carried, 'vehicle', whyNotCarried, (inner, path) => {
      if (isCarried || !isGiven(inner)) return undefined;
      const read = readBuild(inner, catalog, true);
      for (const unused of read.dropped) dropped.push({ ...unused, path: childPath(path, unused.path) });
      return read.build;
    }),
  };
  return { build, dropped };
}
