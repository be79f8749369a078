/** Shopify writes a row for each variant, and what they share only on a product's first row. */
import type { Field } from '../columns/fields.ts';
import { headerKey } from '../columns/header-row.ts';
import { privacyOf } from '../columns/headers.ts';
import { cellAt, valuesOf, type Layout, type Row } from './entry.ts';

/** The names of the export, and then those of the newer import template. */
const COLUMNS: Partial<Record<Field, string[]>> = {
  sku: ['Variant SKU', 'SKU'],
  name: ['Title'],
  price: ['Variant Price', 'Price'],
  description: ['Body (HTML)', 'Description', 'Body HTML'],
  brand: ['Vendor'],
  type: ['Type', 'Custom Product Type'],
  tags: ['Tags'],
  stock: ['Available', 'Variant Inventory Qty', 'Inventory quantity'],
  weight: ['Variant Grams', 'Weight value (grams)'],
  picture: ['Variant Image', 'Variant image URL'],
  cartId: ['Variant ID'],
};
const OWN_FIELDS = ['sku', 'price', 'stock', 'weight', 'picture', 'cartId'] as const;

export function shopifyLayout(headers: readonly string[]): Layout | undefined {
  const keys = headers.map(headerKey);
  const find = (...names: string[]) => names.map((name) => keys.indexOf(headerKey(name))).find((at) => at >= 0);
  const handle = find('Handle', 'URL handle');
  if (handle === undefined || find('Option1 Value', 'Variant SKU', 'Variant Price') === undefined) return undefined;
  const options = [1, 2, 3].map((count) => [find(`Option${count} Name`), find(`Option${count} Value`)]);
  const [status, published] = [find('Status'), find('Published', 'Published on online store')];
  const gallery = find('Image Src', 'Product image URL');
  const tracker = find('Variant Inventory Tracker', 'Inventory tracker');

  return {
    platform: 'shopify',
    fixed: new Map(
      Object.entries(COLUMNS).flatMap(([field, names]) =>
        find(...names) === undefined ? [] : [[field as Field, find(...names)]],
      ),
    ),
    isOpen: (column) =>
      /metafield/i.test(headers[column] ?? '') ||
      !/^(variant|option|image|product|unit|price|compare|included|inventory|weight)|\//i.test(headers[column] ?? ''),
    reader(rows, columns) {
      const firsts = new Map<string, Row>();
      for (const row of rows) if (!firsts.has(cellAt(row, handle))) firsts.set(cellAt(row, handle), row);
      firsts.delete('');
      return (row) => {
        const first = firsts.get(cellAt(row, handle)) ?? row;
        const own = valuesOf(row, columns);
        const chosen = options.map(([name, value]): [string, string] => [cellAt(first, name), cellAt(row, value)]);
        if (row !== first && !own.sku && !own.price && chosen.every(([, value]) => !value))
          return 'It is a further picture of a product.';
        const state = cellAt(first, status).toLowerCase();
        if (state === 'draft' || state === 'archived')
          return `The product is ${state === 'draft' ? 'a draft' : state}.`;
        if (/^(false|falsch|faux|falso)$/i.test(cellAt(first, published))) return 'The product is not published.';

        const shared = valuesOf(first, columns);
        for (const field of OWN_FIELDS) delete shared[field];
        const values = { ...shared, ...own };
        values.picture ??= cellAt(first, gallery) || undefined;
        // Shopify writes a quantity of 0 for a variant whose stock it does not count.
        if (tracker !== undefined && !cellAt(row, tracker) && values.stock === '0') delete values.stock;
        const real = chosen.filter(([name, value]) => value && value !== 'Default Title' && !privacyOf(name));
        const product = values.name;
        if (real.length > 0)
          values.name = [product, real.map(([, value]) => value).join(' / ')].filter(Boolean).join(' – ');
        const path = `products/${encodeURIComponent(cellAt(row, handle))}${values.cartId ? `?variant=${encodeURIComponent(values.cartId)}` : ''}`;
        return { values, options: real, product, path: cellAt(row, handle) && path };
      };
    },
  };
}
