import type { Brand } from '../../../../src/catalog/schema.ts';
import { patched, unlessEmpty, type Edit } from './edit.ts';

/** A field that is `undefined` is removed. */
export function setBrand(fields: Brand): Edit {
  return (json) => {
    const brand = unlessEmpty(patched(json.brand ?? {}, fields));
    return patched(json, { brand });
  };
}
