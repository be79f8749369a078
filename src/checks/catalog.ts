/**
 * Runs all the checks of a catalog. Each check runs if its inputs are valid, so that one run finds as much as possible.
 */
import { CatalogIndex, parseCatalog } from '../catalog/catalog.ts';
import { CATALOG_FILE, finderIn, withModelSlots, type Contents, type FileFinder } from '../catalog/contents.ts';
import { readCatalogJson } from '../catalog/json.ts';
import { isLayered, type CatalogReader } from '../catalog/layers.ts';
import { CatalogError, valueAt } from '../catalog/problems.ts';
import { catalogSchema } from '../catalog/schema.ts';
import { namedParts } from '../catalog/validate.ts';
import { checkBuilds } from './builds.ts';
import { checkFields } from './fields.ts';
import { Inspection } from './inspection.ts';
import { flattened, readerOf } from './layers.ts';
import { checkBrandFiles, checkModels } from './models.ts';
import { reportOf, type Report } from './report.ts';
import { checkGenerated } from './generated.ts';
import { checkStructure } from './structure.ts';

export interface CheckOptions {
  /** The name of the catalog's file in messages. */
  file?: string;
  /** Reads the catalog's chunks and bases. By default they must be among its own files. */
  read?: CatalogReader;
  /** Called after each part's files are checked. It may throw to stop the check. */
  onPart?: (done: number, total: number) => void;
}

function noteRefusal(error: unknown, inspection: Inspection): CatalogError {
  if (!(error instanceof CatalogError)) throw error;
  for (const problem of error.problems)
    inspection.problems.push({ severity: 'error', file: inspection.file, ...problem });
  return error;
}

async function inspect(written: unknown, find: FileFinder, inspection: Inspection, options: CheckOptions) {
  let json = (inspection.json = await withModelSlots(written, find));
  if (isLayered(json)) {
    json = await flattened(json, options.read ?? readerOf(find), inspection).catch(
      (error) => void noteRefusal(error, inspection),
    );
    if (!json) return checkFields(written, inspection);
    inspection.json = json;
  }
  const catalog = await Promise.resolve(json)
    .then(parseCatalog)
    .catch((error) => noteRefusal(error, inspection));
  if (catalog instanceof CatalogError && catalog.code === 'newer-format') return;
  checkFields(written, inspection);

  const source = catalogSchema.safeParse(json).data;
  if (!source) return;
  const index = catalog instanceof CatalogError ? new CatalogIndex(source, namedParts(source)) : catalog.index;
  checkStructure(index, inspection);
  checkGenerated(index, inspection);
  if (!(catalog instanceof CatalogError)) checkBuilds(catalog, inspection);
  await checkBrandFiles(index.source.brand, find, inspection);
  await checkModels(index.parts, find, inspection, options.onPart);
}

export async function checkCatalog(file: Blob, find: FileFinder, options: CheckOptions = {}): Promise<Report> {
  const inspection = new Inspection(options.file ?? CATALOG_FILE);
  await readCatalogJson(file).then(
    (json) => inspect(json, find, inspection, options),
    (error) => noteRefusal(error, inspection),
  );
  const name = valueAt(inspection.json, ['name']) ?? valueAt(inspection.json, ['id']);
  return reportOf('catalog', typeof name === 'string' ? name : inspection.file, inspection.problems);
}

export async function checkContents({ bundle, file }: Contents, options: CheckOptions = {}): Promise<Report> {
  const report = await checkCatalog(await bundle.read(CATALOG_FILE), finderIn(bundle), { file, ...options });
  const message = 'its path leads outside the archive, so it was left out';
  const refused = bundle.refused.map((path) => ({ severity: 'warning' as const, file: path, place: '', message }));
  return {
    ...report,
    warnings: report.warnings + refused.length,
    problems: [...report.problems, ...refused.slice(0, 20)],
  };
}
