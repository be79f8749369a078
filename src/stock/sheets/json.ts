/** Lays out Shopify's `products.json` like its CSV export, and any other list of objects as a plain table. */
import { syntaxErrorIn } from '../../catalog/json-syntax.ts';
import { valueAt } from '../../catalog/problems.ts';
import { overLimit, STOCK_LIMITS, StockError } from '../text/limits.ts';
import type { Sheet } from './sheet.ts';

function textAt(json: unknown, ...path: (string | number)[]): string {
  const value = valueAt(json, path);
  const plain = (Array.isArray(value) ? value : [value]).filter((item) => item !== null && typeof item !== 'object');
  return plain.join(', ');
}

function listAt(json: unknown, key: string): unknown[] {
  const list = valueAt(json, [key]);
  return Array.isArray(list) ? list : [];
}

/** The public list says whether a variant is available, and the Admin API gives its quantity. */
const SHOPIFY_COLUMNS: Record<string, (product: unknown, variant: unknown) => string> = {
  Handle: (product) => textAt(product, 'handle'),
  Title: (product) => textAt(product, 'title'),
  'Body (HTML)': (product) => textAt(product, 'body_html'),
  Vendor: (product) => textAt(product, 'vendor'),
  Type: (product) => textAt(product, 'product_type'),
  Tags: (product) => textAt(product, 'tags'),
  Status: (product) => textAt(product, 'status'),
  'Option1 Name': (product) => textAt(product, 'options', 0, 'name'),
  'Option1 Value': (_, variant) => textAt(variant, 'option1'),
  'Option2 Name': (product) => textAt(product, 'options', 1, 'name'),
  'Option2 Value': (_, variant) => textAt(variant, 'option2'),
  'Option3 Name': (product) => textAt(product, 'options', 2, 'name'),
  'Option3 Value': (_, variant) => textAt(variant, 'option3'),
  'Variant ID': (_, variant) => textAt(variant, 'id'),
  'Variant SKU': (_, variant) => textAt(variant, 'sku'),
  'Variant Price': (_, variant) => textAt(variant, 'price'),
  'Variant Grams': (_, variant) => textAt(variant, 'grams'),
  Available: (_, variant) => textAt(variant, 'available') || textAt(variant, 'inventory_quantity'),
  'Variant Image': (_, variant) => textAt(variant, 'featured_image', 'src'),
  'Image Src': (product) => textAt(product, 'images', 0, 'src'),
};

function shopifyRows(name: string, products: unknown[]): string[][] {
  const rows = [Object.keys(SHOPIFY_COLUMNS)];
  const readers = Object.values(SHOPIFY_COLUMNS);
  for (const product of products) {
    const variants = listAt(product, 'variants');
    if (rows.length + variants.length > STOCK_LIMITS.rows + 1) throw overLimit(name, STOCK_LIMITS.rows, 'variant');
    for (const variant of variants.length > 0 ? variants : [{}])
      rows.push(readers.map((read) => read(product, variant)));
  }
  return rows;
}

function plainRows(name: string, products: unknown[]): string[][] {
  const keys = new Set<string>();
  for (const product of products) {
    for (const key of product instanceof Object ? Object.keys(product) : []) keys.add(key);
    if (keys.size > STOCK_LIMITS.columns) throw overLimit(name, STOCK_LIMITS.columns, 'field');
  }
  if (keys.size * products.length > STOCK_LIMITS.cells) throw overLimit(name, STOCK_LIMITS.cells, 'cell');
  const headers = [...keys];
  return [headers, ...products.map((product) => headers.map((key) => textAt(product, key)))];
}

function parsed(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const { position, message } = syntaxErrorIn(text);
    throw new StockError(`${name} is not valid JSON${position ? ` at ${position}` : ''}: ${message}.`);
  }
}

/** The rows are the variants, or else the objects, and are counted from 1. */
export function readJson(name: string, text: string): Sheet {
  const json = parsed(name, text);
  const single = valueAt(json, ['product']);
  const products = Array.isArray(json) ? json : single ? [single] : listAt(json, 'products');
  if (products.length === 0) throw new StockError(`${name} has no products. Save the shop's /products.json again.`);
  if (products.length > STOCK_LIMITS.rows) throw overLimit(name, STOCK_LIMITS.rows, 'product');
  const isShopify = products.some((product) => listAt(product, 'variants').length > 0);
  return { name, rows: (isShopify ? shopifyRows : plainRows)(name, products), firstRow: 0 };
}
