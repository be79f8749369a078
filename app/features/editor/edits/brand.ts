import type { Brand } from '../../../../src/catalog/schema.ts';
import { patched, unlessEmpty, type Edit } from './edit.ts';

/** A field that is `undefined` is removed. An older site would drop a brand in silence, so the format goes up. */
export function setBrand(fields: Brand): Edit {
  return (json) => {
    const brand = unlessEmpty(patched(json.brand ?? {}, fields));
    return patched(json, { brand, format: brand ? 2 : json.format });
  };
}
