/** Measures a build before it is merged. A few small parts that fit each other many times can make millions of rows. */
import type { Snapshot } from '../assembly/snapshot.ts';
import { memoised } from '../catalog/parts.ts';
import type { Json } from '../catalog/schema.ts';
import { counted, MOD_LIMITS } from './limits.ts';
import type { ModPart } from './part.ts';
import { isTable } from './tables.ts';

function countValues(value: Json): number {
  if (typeof value !== 'object' || value === null) return 1;
  let count = 1;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) count += countValues(inner);
  return count;
}

const sizeOf = memoised(({ body }: ModPart) => ({
  rows: Object.values(body).reduce((sum: number, section) => sum + (isTable(section) ? section.length : 0), 0),
  values: countValues(body),
}));

/** Says which limit a build is past, if any. */
export function excessOf({ reports }: Snapshot, parts: ReadonlyMap<string, ModPart>): string | undefined {
  const limits = { parts: MOD_LIMITS.fittedParts, rows: MOD_LIMITS.rows, values: MOD_LIMITS.fittedValues };
  const totals = { parts: 0, rows: 0, values: 0 };
  for (const report of reports) {
    const part = parts.get(report.part ?? '');
    if (!part) continue;
    totals.parts++;
    totals.rows += sizeOf(part).rows;
    totals.values += sizeOf(part).values;
    const what = (['parts', 'rows', 'values'] as const).find((name) => totals[name] > limits[name]);
    if (what)
      return `This build has over ${counted(limits[what])} ${what}, which is the limit, so its parts are not merged. It passes the limit at "${part.name}", in the slot ${report.path}`;
  }
  return undefined;
}
