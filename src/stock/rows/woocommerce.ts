/** WooCommerce writes a row for each product and each variation, under headers in the shop's language. */
import { shareOf } from '../columns/contents.ts';
import type { Field } from '../columns/fields.ts';
import { headerKey } from '../columns/header-row.ts';
import { privacyOf } from '../columns/headers.ts';
import { cellAt, valuesOf, type Entry, type Layout, type Row } from './entry.ts';

const TYPE = /^(simple|variable|variation|grouped|external)(, ?(virtual|downloadable))*$/;
const VISIBILITY = /^(visible|catalog|search|hidden)$/;

/** The places of a whole export's columns, counted from "Visibility in catalog", and their names in a few languages. */
// prettier-ignore
const COLUMNS = {
  name: [-3], published: [-2, 'Published', 'Veröffentlicht', 'Publié', 'Publicado', 'Pubblicato', 'Gepubliceerd', 'Opublikowano', 'Опубликован'],
  summary: [1, 'Short description', 'Kurzbeschreibung'], description: [2, 'Description', 'Beschreibung'],
  saleStart: [3, 'Date sale price starts', 'Datum, an dem Angebotspreis beginnt'], saleEnd: [4, 'Date sale price ends', 'Datum, an dem Angebotspreis endet'],
  stock: [7, 'In stock?', 'Vorrätig?'], weight: [12], salePrice: [18], price: [19], type: [20], tags: [21], picture: [23],
  parent: [26, 'Parent', 'Übergeordnetes Produkt', 'Superior', 'Genitore', 'Hoofd', 'Ascendente', 'Nadrzędny', 'Родительский'],
} as const;
const FIXED = ['name', 'description', 'stock', 'weight', 'salePrice', 'price', 'type', 'tags', 'picture'] as const;
const INHERITED = ['brand', 'model', 'type', 'tags', 'description', 'picture', 'weight', 'link'] as const;

/** Gives the columns of each attribute's name and values, which are the first two with its number. */
function attributeColumns(headers: readonly string[]): [name: number, values: number][] {
  const numbers = headers.map((header) => (/^meta|download/i.test(header) ? undefined : /\d+/.exec(header)?.[0]));
  return numbers.flatMap((number, at): [number, number][] =>
    number && numbers[at + 1] === number && numbers[at - 1] !== number ? [[at, at + 1]] : [],
  );
}

/** A comma inside a value has a backslash before it. */
function valuesIn(list: string): string[] {
  return list.split(/(?<!\\), /).map((value) => value.replaceAll('\\,', ',').replace(/^'/, ''));
}

function isOnSale(start: string, end: string, today: string): boolean {
  return (!start || start.slice(0, 10) <= today) && (!end || end.slice(0, 10) >= today);
}

export function wooLayout(headers: readonly string[], samples: readonly string[][]): Layout | undefined {
  const holds = (column: number, pattern: RegExp) => shareOf(samples[column] ?? [], (cell) => pattern.test(cell)) > 0.8;
  const type = samples.findIndex((_, column) => holds(column, TYPE));
  if (type < 0) return undefined;
  const visibility = samples.findIndex((_, column) => holds(column, VISIBILITY));
  const isWhole =
    visibility > 0 && holds(visibility + 5, /^(taxable|shipping|none)$/) && holds(visibility + 16, /^[01]$/);
  const keys = headers.map(headerKey);
  const find = (name: keyof typeof COLUMNS) => {
    const [place, ...names] = COLUMNS[name];
    const named = names.map((other) => keys.indexOf(headerKey(other))).find((column) => column >= 0);
    return named ?? (isWhole && !privacyOf(headers[visibility + place] ?? '') ? visibility + place : undefined);
  };
  const id = keys.includes('id') ? keys.indexOf('id') : type === 1 && holds(0, /^\d+$/) ? 0 : undefined;
  const fixed = new Map<Field, number | undefined>(
    FIXED.map((field) => [field, find(field)] as const).filter(([, at]) => at !== undefined),
  );
  if (id !== undefined) fixed.set('cartId', id);
  if (isWhole && type === 1) fixed.set('sku', 2);
  const [published, parentColumn, summary] = [find('published'), find('parent'), find('summary')];
  const [saleStart, saleEnd] = [find('saleStart'), find('saleEnd')];
  const attributes = attributeColumns(headers);
  // A length in brackets is the parcel's.
  const isOwn = (column: number) => column === type || /\d|\((mm|cm|m|in|yd|см|мм)\)$/i.test(headers[column] ?? '');

  return {
    platform: 'woocommerce',
    fixed,
    isOpen: (column) =>
      /^meta/i.test(headers[column] ?? '') ||
      (!isOwn(column) && !(isWhole && column > visibility && column <= visibility + 26)),
    reader(rows, columns) {
      const today = new Date().toISOString().slice(0, 10);
      const parents = new Map<string, Row>();
      for (const row of rows.filter((other) => cellAt(other, type).startsWith('variable')))
        parents.set(`id:${cellAt(row, id)}`, row).set(cellAt(row, columns.get('sku')), row);
      parents.delete('');
      const attributesOf = (row: Row) =>
        attributes
          .map(([name, list]) => [cellAt(row, name), valuesIn(cellAt(row, list))] as const)
          .filter(([name]) => name && !privacyOf(name));

      return (row): Entry | string => {
        const kind = cellAt(row, type);
        if (kind.startsWith('variable')) return 'It is the parent of variations, which have rows of their own.';
        if (kind.startsWith('grouped')) return 'It is a group of products, which have rows of their own.';
        const parent = kind.startsWith('variation') ? parents.get(cellAt(row, parentColumn)) : undefined;
        if ([row, parent ?? row].some((each) => !/^1?$/.test(cellAt(each, published))))
          return 'The product is not published.';

        const values = valuesOf(row, columns);
        const shared = parent ? valuesOf(parent, columns) : {};
        for (const field of INHERITED) values[field] ??= shared[field];
        values.description = [cellAt(parent ?? row, summary), values.description]
          .filter(Boolean)
          .join('\n')
          .replaceAll('\\n', '\n');
        if (!isOnSale(cellAt(row, saleStart), cellAt(row, saleEnd), today)) delete values.salePrice;
        const own = attributesOf(row);
        // A parent's attribute that no variation picks from holds for them all, as its two bolt patterns do.
        const inherited = (parent ? attributesOf(parent) : []).filter(
          ([name, list]) => list.length === 1 || !own.some(([other]) => other === name),
        );
        const options = [...own, ...inherited].map(([name, list]): [string, string] => [name, list.join(', ')]);
        const page = cellAt(parent ?? row, id);
        if (kind.startsWith('external')) delete values.cartId;
        return {
          values,
          options: options.filter(([, value]) => value),
          product: shared.name,
          path: page && `?p=${encodeURIComponent(page)}`,
        };
      };
    },
  };
}
