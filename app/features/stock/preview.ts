/** What the page and its worker tell each other about an import. */
import type { CatalogJson, PartJson } from '../../../src/catalog/schema.ts';
import { privacyOf } from '../../../src/stock/columns/headers.ts';
import type { Choices, Imported } from '../../../src/stock/import-stock.ts';
import type { Table } from '../../../src/stock/rows/table.ts';
import type { StoredCatalog } from '../catalogs/catalog-store.ts';

const EXAMPLE_PARTS = 5;

export interface Inputs {
  lists: [path: string, file: Blob][];
  /** The paths of the other dropped files, which the lists may name as pictures. */
  pictures: string[];
  /** The stored catalogs that an import wrote, the open one first. */
  catalogs: StoredCatalog[];
}

export interface Request {
  /** The id of the stored catalog to update. Without one, the import makes a new catalog. */
  target?: string;
  encoding?: string;
  choices: Omit<Choices, 'pictureAt'>;
}

export interface ColumnPreview {
  header: string;
  /** A cost has none. */
  example?: string;
  isCost: boolean;
}

export interface Preview extends Pick<Imported, 'report' | 'designs' | 'knowsCurrency'> {
  catalog: Pick<CatalogJson, 'name' | 'currency' | 'shop' | 'brand'>;
  saved: Pick<Imported['saved'], 'decimalMark' | 'accessories'>;
  /** The columns of each table. */
  columns: ColumnPreview[][];
  /** Some parts from the whole length of the list. */
  examples: PartJson[];
}

export function previewOf(
  { catalog, saved, report, designs, knowsCurrency }: Imported,
  tables: readonly Table[],
): Preview {
  const { name, currency, shop, brand, parts } = catalog;
  const fresh = report.rows - report.skipped.length;
  const stride = Math.max(1, Math.floor((fresh - 1) / (EXAMPLE_PARTS - 1)));
  const columnsOf = ({ headers, samples }: Table) =>
    headers.map((header, column) => {
      const isCost = privacyOf(header) === 'cost';
      return { header, isCost, example: isCost ? undefined : samples[column]?.[0]?.slice(0, 80) };
    });
  return {
    catalog: { name, currency, shop, brand },
    saved,
    report,
    designs,
    knowsCurrency,
    columns: tables.map(columnsOf),
    examples: parts.filter((_, at) => at < fresh && at % stride === 0).slice(0, EXAMPLE_PARTS),
  };
}
