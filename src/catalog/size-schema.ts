/** The schemas of the fields that make a part in any size. */
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { dictionary, expression, name, quantities, text, variableName } from './field-schemas.ts';

const parameterBase = {
  /** The spec that the parameter sets. The part's own value of it is the default. */
  name: variableName,
  label: z.optional(text),
  /** The parameter has no default. If a size leaves it out, the spec is unknown unless `sized` works it out. */
  optional: z.optional(z.boolean()),
};

export const parameter = z.union([
  z.object({
    ...parameterBase,
    unit: z.optional(text),
    min: z.number(),
    max: z.number(),
    /** Every value is `min` plus a whole number of steps. */
    step: z.number().check(z.gte(0.001)),
    /** The distance between the usual values, counted from `min`, if that is more than a step. */
    increment: z.optional(z.number().check(z.positive())),
  }),
  z.object({
    ...parameterBase,
    choices: z
      .array(name.check(z.regex(/^[^',]+$/, 'a choice holds no comma and no apostrophe')))
      .check(z.minLength(1), z.maxLength(LIMITS.listLength)),
  }),
]);

const sizedSlot = z.object({
  /** An expression that gives the reference of the slot's default, or nil for none. */
  default: z.optional(expression),
  /** A text with expressions in braces. */
  summary: z.optional(text),
  /** Expressions for specs of the slot. One that gives nil leaves its spec unknown. */
  specs: z.optional(dictionary(expression)),
});

/** What follows from a part's parameters. The expressions read `part`, `listed`, `tables` and the names in `values`. */
export const sized = z.object({
  /** Named expressions for the fields below. Each may read those before it. */
  values: z.optional(dictionary(expression)),
  /** Expressions for further specs, worked out in order. One that gives nil leaves its spec unknown. */
  specs: z.optional(dictionary(expression)),
  /** The name, the summary and the SKU are texts with expressions in braces. */
  name: z.optional(text),
  summary: z.optional(text),
  sku: z.optional(text),
  price: z.optional(expression),
  massKg: z.optional(expression),
  /** Maps the name of one of the part's slots to the fields of it that follow. */
  slots: z.optional(dictionary(sizedSlot)),
  /** Stretches the model along X, Y and Z. */
  scale: z.optional(quantities),
});

export const parameters = z.array(parameter).check(z.minLength(1), z.maxLength(LIMITS.parameters));

export const family = z.object({ parameters, sized: z.optional(sized) });
