import type { Part } from '../catalog/schema.ts';

/** How many the shop had when its catalog was made, or `null` if the catalog gives no count. */
export function stockCountOf({ specs }: Part): number | null {
  const inStock = specs?.inStock;
  return typeof inStock === 'number' ? Math.max(inStock, 0) : inStock === false ? 0 : null;
}
