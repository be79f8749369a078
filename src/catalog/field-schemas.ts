/** The schemas of the simple values that a catalog's fields are made of. */
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';

export const name = z.string().check(z.minLength(1), z.maxLength(LIMITS.nameLength));
export const text = z.string().check(z.maxLength(LIMITS.textLength));
export const names = z.array(name).check(z.maxLength(LIMITS.listLength));
export const someNames = names.check(z.minLength(1));
export const webLink = text.check(
  z.regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\/\S+$/, 'a link starts with http:// or https:// and has no spaces'),
);
export const vector = z.tuple([z.number(), z.number(), z.number()]);

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type JsonObject = Record<string, Json>;

/** The schema of each dictionary's values, which zod cannot see. */
export const dictionaryValues = new WeakMap<object, z.ZodMiniType>();

/** Validates a JSON object without copying it. `z.record` would drop a key named `__proto__`. */
export function dictionary<Value>(value: z.ZodMiniType<Value>) {
  const schema = z.custom<Record<string, Value>>().check((context) => {
    const input: unknown = context.value;
    if (typeof input !== 'object' || input === null || Array.isArray(input)) {
      context.issues.push({ code: 'invalid_type', expected: 'object', input });
      return;
    }
    for (const [key, entry] of Object.entries(input)) {
      for (const issue of value.safeParse(entry).error?.issues ?? []) {
        context.issues.push({ ...issue, path: [key, ...issue.path], input: undefined });
      }
    }
  });
  dictionaryValues.set(schema, value);
  return schema;
}

export const data = dictionary(z.custom<Json>());
export const expression = text;
const quantity = z.union([z.number(), expression]);
export const quantities = z.tuple([quantity, quantity, quantity]);

/** Quick tests for the commonest schemas of a part's fields. Each passes only what its schema does. */
export const QUICK_TESTS = new Map<unknown, (value: unknown) => boolean>([
  [name, (value) => typeof value === 'string' && value.length > 0 && value.length <= LIMITS.nameLength],
  [text, (value) => typeof value === 'string' && value.length <= LIMITS.textLength],
  [data, (value) => typeof value === 'object' && value !== null && !Array.isArray(value)],
]);

export const variableName = name.check(
  z.regex(/^[A-Za-z_]\w*$/, 'a variable name is letters, digits and "_", and starts with no digit'),
);
