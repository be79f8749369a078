/** Reports unknown fields. Loading ignores them, so a misspelt field would otherwise go unnoticed. */
import * as z from 'zod/mini';
import { valueAt } from '../catalog/problems.ts';
import { catalogSchema, partSchema } from '../catalog/schema.ts';
import { dictionaryValues } from '../catalog/field-schemas.ts';
import type { Inspection, Path } from './inspection.ts';

function walk(schema: z.core.$ZodType, value: unknown, path: Path, inspection: Inspection): void {
  if (typeof value !== 'object' || value === null) return;
  if (schema instanceof z.ZodMiniOptional) return walk(schema.def.innerType, value, path, inspection);
  if (schema instanceof z.ZodMiniDiscriminatedUnion) {
    const options = schema.def.options.filter((option) => option instanceof z.ZodMiniObject);
    const chosen = options.find(({ shape }) => shape.type && z.safeParse(shape.type, valueAt(value, ['type'])).success);
    return chosen && walk(chosen, value, path, inspection);
  }
  if (Array.isArray(value)) {
    if (schema instanceof z.ZodMiniArray)
      value.forEach((item, at) => walk(schema.def.element, item, [...path, at], inspection));
    return;
  }
  const shape: z.core.$ZodShape | undefined = schema instanceof z.ZodMiniObject ? schema.shape : undefined;
  for (const [key, inner] of Object.entries(value)) {
    const field = shape ? Object.hasOwn(shape, key) && shape[key] : dictionaryValues.get(schema);
    if (field) walk(field, inner, [...path, key], inspection);
    else if (shape)
      inspection.error(
        [...path, key.slice(0, 80)],
        `there is no such field${inspection.suggest(key, Object.keys(shape))}`,
      );
  }
}

/** Checks the parts of a chunk. `first` is the place of its first part in the JSON that is inspected. */
export function checkPartFields(parts: readonly unknown[], first: number, inspection: Inspection): void {
  parts.forEach((part, at) => walk(partSchema, part, ['parts', first + at], inspection));
}

export function checkFields(json: unknown, inspection: Inspection): void {
  walk(catalogSchema, json, [], inspection);
}
