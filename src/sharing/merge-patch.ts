/** Makes and applies JSON Merge Patches (RFC 7386), for values that hold no `null`. */
import { entryOf, type Entries } from '../assembly/build.ts';

function isRecord(value: unknown): value is Entries<unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function keysOf(first: object, second: object): string[] {
  return [...new Set([...Object.keys(first), ...Object.keys(second)])];
}

/** Returns the patch that turns `base` into `wanted`, or `undefined` if they are equal. */
export function patchBetween(base: unknown, wanted: unknown): unknown {
  if (!isRecord(base) || !isRecord(wanted))
    return JSON.stringify(base) === JSON.stringify(wanted) ? undefined : (wanted ?? null);
  const changes = keysOf(base, wanted)
    .map((key) => [key, patchBetween(entryOf(base, key), entryOf(wanted, key))])
    .filter(([, patch]) => patch !== undefined);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

export function applyPatch(base: unknown, patch: unknown): unknown {
  if (!isRecord(patch) || !isRecord(base)) return patch;
  const valueOf = (key: string) => (Object.hasOwn(patch, key) ? applyPatch(entryOf(base, key), patch[key]) : base[key]);
  return Object.fromEntries(
    keysOf(base, patch)
      .map((key) => [key, valueOf(key)])
      .filter(([, value]) => value !== null),
  );
}
