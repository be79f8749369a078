/**
 * Generates the catalog format's JSON Schema, for completion in editors. Its test writes public/catalog.schema.json.
 */
import * as z from 'zod/mini';
import { catalogSchema } from '../catalog/schema.ts';
import { dictionaryValues } from '../catalog/field-schemas.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/**
 * Extracts the field comments of each declaration in the schema's source. They are comments rather than zod
 * descriptions so that visitors do not download them.
 */
function commentsIn(source: string): Map<string, string>[] {
  return source.split(/^(?=(?:export )?const )/m).map((declaration) => {
    const fields = declaration.matchAll(/^ +(?:\/\*\* (.+) \*\/\r?\n +)?([\w$]+)[:,]/gm);
    return new Map([...fields].map(([, comment = '', field = '']) => [field, comment]));
  });
}

function convert(schema: z.ZodMiniType, comments: Map<string, string>[]): JsonSchema {
  return z.toJSONSchema(schema, {
    target: 'draft-7',
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      const values = dictionaryValues.get(zodSchema);
      if (values) {
        const { $schema: _dialect, ...additionalProperties } = convert(values, comments);
        Object.assign(jsonSchema, { type: 'object', additionalProperties });
      }
      const properties = jsonSchema.properties ?? {};
      const shared = (fields: Map<string, string>) => Object.keys(properties).filter((key) => fields.has(key)).length;
      const [likest] = comments.toSorted((first, second) => shared(second) - shared(first) || first.size - second.size);
      for (const [key, property] of Object.entries(properties)) {
        const description = likest?.get(key);
        if (description && typeof property === 'object') properties[key] = { description, ...property };
      }
    },
  });
}

/** `source` is the text of the schema's files. */
export function catalogJsonSchema(source: string): JsonSchema {
  return { title: 'Coachwork catalog', ...convert(catalogSchema, commentsIn(source)) };
}
