/** Turns stock lists into a catalog that extends the built-in garage, or updates the catalog of an earlier import. */
import { stemOf } from '../catalog/files/paths.ts';
import { BUILT_IN_GARAGE } from '../catalog/layers.ts';
import { LIMITS } from '../catalog/limits.ts';
import type { Brand, CatalogJson, Shop } from '../catalog/schema.ts';
import type { Mapping } from './columns/fields.ts';
import { Designs, type Design } from './designs.ts';
import { notesOf } from './notes.ts';
import { PartMaker } from './parts.ts';
import { currencyOfTable } from './products/amounts.ts';
import { kindOf, type Product } from './products/product.ts';
import { readProducts, type Skipped, type Warning } from './read-products.ts';
import { columnsOf, mappingOf, tableOf, type Table } from './rows/table.ts';
import { headersIn, savedListFor, type Look, type SavedImport, type SavedList } from './saved-import.ts';
import type { Sheet } from './sheets/sheet.ts';
import { shopOf } from './shop.ts';
import { counted, overLimit, STOCK_LIMITS, StockError } from './text/limits.ts';
import type { DecimalMark } from './text/numbers.ts';
import { foldText, oneLine } from './text/words.ts';
import { updatedParts, type Changes } from './update.ts';

/** The catalog of an earlier import, with the parts of its chunks. */
export interface Previous {
  catalog: CatalogJson;
  saved: SavedImport;
}

/** What the user has chosen. Anything else is as it was last month, or is guessed. */
export interface Choices {
  /** By the index of the table. */
  mappings?: readonly (Mapping | undefined)[];
  name?: string;
  currency?: string;
  shop?: Pick<Shop, 'platform' | 'url' | 'email'>;
  brand?: Pick<Brand, 'logo' | 'accent'>;
  /** An empty text forgets last month's choice. */
  decimalMark?: DecimalMark | '';
  accessories?: boolean;
  looks?: readonly Look[];
  /** Gives the catalog's path for a picture that a list names by a path, if the user has that file. */
  pictureAt?: (written: string) => string | undefined;
}

export interface ImportReport {
  /** The rows under the headers that are not empty. Each is counted under its kind, or is listed in `skipped`. */
  rows: number;
  wheels: number;
  tyres: number;
  accessories?: number;
  skipped: Skipped[];
  /** What is doubtful about rows that were imported. */
  warnings: Warning[];
  /** What was guessed or is missing, for all rows. */
  notes: string[];
  tables: { name: string; encoding?: string; headerRow?: number; columns: Mapping }[];
  changes?: Changes;
}

export interface Imported extends Previous {
  report: ImportReport;
  designs: Design[];
  /** False if nothing named a currency, so that the catalog is in US dollars. */
  knowsCurrency: boolean;
}

/** `named` are headers that the user has named. */
export function tablesOf(sheets: readonly Sheet[], saved?: SavedImport, named: readonly string[] = []): Table[] {
  const hints = [...named, ...(saved?.lists.flatMap(({ columns }) => headersIn(columns)) ?? [])];
  const counts = new Map<string, number>();
  const tables = sheets.map((sheet) => {
    const count = counts.set(sheet.name, (counts.get(sheet.name) ?? 0) + 1).get(sheet.name);
    return tableOf(count === 1 ? sheet : { ...sheet, name: `${sheet.name} (${count})` }, hints);
  });
  if (rowsIn(tables) > STOCK_LIMITS.rows)
    throw overLimit(tables.length > 1 ? 'The import' : (tables[0]?.name ?? ''), STOCK_LIMITS.rows, 'row');
  return tables;
}

function rowsIn(tables: readonly Table[]): number {
  return tables.reduce((sum, { rows }) => sum + rows.length, 0);
}

function idOf(name: string): string {
  const words =
    foldText(name)
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'shop';
  return `shop-${words}`.replace(/^shop-(?=shop)/, '');
}

/** Keeps the pictures that are on the web or among the user's files, and counts the others. */
function placePictures(products: readonly Product[], { pictureAt }: Choices): number {
  let missing = 0;
  for (const product of products) {
    if (!product.picture || /^https?:\/\//.test(product.picture)) continue;
    product.picture = pictureAt?.(product.picture);
    if (!product.picture) missing++;
  }
  return missing;
}

function mergedLooks(saved: readonly Look[], chosen: readonly Look[]): Look[] {
  const looks = new Map([...saved, ...chosen].map((look) => [foldText(look.design), look]));
  return [...looks.values()].filter(({ likeness, model }) => likeness ?? model);
}

/** `onProgress` is given a share from 0 to 1. Throws a `StockError` if the choices cannot be used. */
export function importStock(
  tables: readonly Table[],
  choices: Choices = {},
  previous?: Previous,
  onProgress: (share: number) => void = () => {},
): Imported {
  const { catalog: earlier, saved } = previous ?? {};
  const planned = tables.map((table, at) => {
    const list = savedListFor(table, saved?.lists ?? []);
    const mapping = { ...list?.columns, ...choices.mappings?.[at] };
    const columns = columnsOf(table, mapping);
    return { table, list, mapping, columns, named: currencyOfTable(table, columns) };
  });
  const known = choices.currency ?? earlier?.currency ?? planned.find(({ named }) => named)?.named;
  const currency = known ?? 'USD';
  const other = planned.find(({ named }) => named && named !== currency);
  if (other && !choices.currency)
    throw new StockError(
      `The prices of ${other.table.name} are in ${other.named}, but the catalog's are in ${currency}. Choose the currency, or another price column.`,
    );
  const shop = shopOf(earlier?.shop, choices.shop, tables);
  const decimalMark = (choices.decimalMark ?? saved?.decimalMark) || undefined;
  const accessories = choices.accessories ?? saved?.accessories ?? false;
  const rows = rowsIn(tables);
  const { products, skipped, warnings, notes } = readProducts(
    planned.map(({ table, columns, named }) => ({ table, columns, currency: named ?? currency })),
    { shopUrl: shop.url, accessories, decimalMark, onRows: (done) => onProgress((0.8 * done) / rows) },
  );
  const missingPictures = placePictures(products, choices);

  const looks = mergedLooks(saved?.looks ?? [], choices.looks ?? []);
  const designs = new Designs(looks);
  const maker = new PartMaker(designs);
  const drafts = products.map((product) => maker.make(product));
  onProgress(0.9);
  const kindsOf = (some: readonly Product[]) => [...new Set(some.flatMap((product) => kindOf(product) ?? []))];
  const kinds: string[] = kindsOf(products);
  // A shop may update its wheels one week and its tyres the next.
  const absent =
    saved?.lists.filter(
      (list) => !planned.some((each) => each.list === list) && !list.kinds.some((kind) => kinds.includes(kind)),
    ) ?? [];
  const keptKinds = new Set(absent.flatMap((list) => list.kinds));
  const { parts, changes } = updatedParts(drafts, earlier?.parts ?? [], keptKinds);
  if (parts.length > LIMITS.parts - STOCK_LIMITS.columns)
    throw new StockError(
      `With those that are no longer sold, the catalog would have ${counted(parts.length, 'part')}, which is too many. Import into a new catalog.`,
    );

  const lists = planned.map(({ table, mapping, columns }): SavedList => {
    const removed = Object.entries(mapping).filter(([, header]) => header === null);
    const own = tables.length > 1 ? products.filter(({ place }) => place.file === table.name) : products;
    return {
      columns: { ...Object.fromEntries(removed), ...mappingOf(table, columns) },
      encoding: table.encoding,
      kinds: kindsOf(own),
    };
  });
  const name = oneLine(choices.name ?? '', 100) || (earlier?.name ?? stemOf(tables[0]?.name.split(', ')[0] ?? 'Shop'));
  const replaces = ['wheel', 'tyre', 'spacer'].filter((kind) =>
    parts.some(({ fits, discontinued }) => fits.includes(kind) && !discontinued),
  );
  const count = (kind: string) => drafts.filter(({ fits }) => fits[0] === kind).length;
  const [wheels, tyres] = [count('wheel'), count('tyre')];
  const catalog: CatalogJson = {
    format: 2,
    id: idOf(name),
    extends: BUILT_IN_GARAGE,
    ...earlier,
    name,
    currency,
    shop,
    ...(choices.brand && { brand: { name, ...earlier?.brand, ...choices.brand } }),
    replaces,
    parts,
  };
  notes.push(
    ...notesOf({
      planned,
      catalog,
      drafts,
      designs: designs.all,
      missingPictures,
      keptKinds,
      knowsCurrency: Boolean(known),
    }),
  );
  return {
    catalog,
    saved: { format: 1, lists: [...lists, ...absent], looks, decimalMark, ...(accessories && { accessories }) },
    report: {
      rows,
      wheels,
      tyres,
      ...(accessories && { accessories: drafts.length - wheels - tyres }),
      skipped,
      warnings,
      notes,
      tables: planned.map(({ table, columns }) => ({
        name: table.name,
        encoding: table.encoding,
        headerRow: table.headerRow,
        columns: mappingOf(table, columns),
      })),
      ...(previous && { changes }),
    },
    designs: designs.all,
    knowsCurrency: Boolean(known),
  };
}
