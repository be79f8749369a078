/** The placeholders of a shop's `cartLink` and `cartItem`. */
import type { Shop } from './schema.ts';

export const PLACEHOLDER = /\{([^{}]*)\}/g;
export const DEFAULT_CART_ITEM = '{sku}:{quantity}';

const OF_ITEM = ['sku', 'id', 'quantity', 'index'];

export function placeholdersIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

function faultIn(template: string, allowed: string[], isOfItem: boolean): string | undefined {
  const used = placeholdersIn(template);
  const unknown = used.find((name) => !allowed.includes(name));
  if (unknown !== undefined)
    return `{${unknown}} cannot stand here; use ${allowed.map((name) => `{${name}}`).join(', ')}`;
  if (!isOfItem || (used.includes('quantity') && (used.includes('sku') || used.includes('id')))) return undefined;
  return `it needs {quantity}, and {sku} or {id}${allowed.includes('items') ? '; or else {items}' : ''}`;
}

/** Lists each field of a shop whose template could not fill a cart, with the cause. */
export function cartTemplateFaults({ cartLink, cartItem }: Shop): [field: keyof Shop, message: string][] {
  const isList = cartLink?.includes('{items}');
  const faults = {
    cartLink: cartLink && faultIn(cartLink, ['items', 'link', ...(isList ? [] : OF_ITEM)], !isList),
    cartItem: cartItem && faultIn(cartItem, OF_ITEM, true),
  };
  return (['cartLink', 'cartItem'] as const).flatMap((field) => (faults[field] ? [[field, faults[field]]] : []));
}
