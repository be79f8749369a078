/** Stores a catalog or plain models that the user has dropped or picked. */
import type { Catalog } from '../../../src/catalog/catalog.ts';
import { CATALOG_FILE, contentsOf, finderIn, pathsUsed, type Contents } from '../../../src/catalog/contents.ts';
import { BundleError, type Bundle } from '../../../src/catalog/files/bundle.ts';
import { openWhole } from '../../../src/catalog/load.ts';
import { CatalogError } from '../../../src/catalog/problems.ts';
import { checkContents } from '../../../src/checks/catalog.ts';
import type { LinkTarget } from '../../../src/sharing/link.ts';
import { storedReader } from './catalog-reader.ts';
import { freeId, listCatalogs, readCatalog, storeCatalog, type StoredCatalog } from './catalog-store.ts';
import type { ImportJob } from './import-job.ts';
import { showReport } from './ReportDialog.tsx';

async function catalogIn({ bundle }: Contents, onRead: (location: string) => void): Promise<Catalog | undefined> {
  try {
    const reader = storedReader(bundle);
    const read = (location: string) => reader(location).finally(() => onRead(location));
    const catalog = await openWhole(await bundle.read(CATALOG_FILE), read, finderIn(bundle));
    return catalog.vehicles.length > 0 ? catalog : undefined;
  } catch (error) {
    if (error instanceof CatalogError) return undefined;
    throw error;
  }
}

async function isSame(first: Blob, second: Blob | undefined): Promise<boolean> {
  if (first.size !== second?.size) return false;
  const [ours, theirs] = [new Uint8Array(await first.arrayBuffer()), new Uint8Array(await second.arrayBuffer())];
  return ours.every((byte, at) => byte === theirs[at]);
}

/** Finds a stored catalog with exactly these files. Any other is left alone, since it may hold the user's edits. */
async function findIdentical(
  filesFor: (id: string) => Promise<Map<string, Blob>>,
  name: string,
): Promise<StoredCatalog | undefined> {
  for (const entry of (await listCatalogs()).filter((other) => other.name === name)) {
    const files = await filesFor(entry.id);
    let isIdentical = files.size === entry.files.size;
    for (const [path, blob] of files) isIdentical &&= await isSame(blob, entry.files.get(path));
    if (isIdentical) return entry;
  }
  return undefined;
}

/** The files that a link asks for are stored permanently under its id, so files without the link's vehicle are refused. */
function refuseUnlinked(catalog: Catalog, target: LinkTarget | undefined): void {
  if (target && (!catalog.opens(target.catalog) || !catalog.find(target.vehicle)))
    throw new BundleError(`These files are ${catalog.name}, which lacks the vehicle of this link.`);
}

/** Gives the stored catalog. If the catalog cannot be used, it shows why and gives `undefined`. */
export async function importCatalog(
  given: Bundle,
  { requested, progress }: ImportJob,
): Promise<StoredCatalog | undefined> {
  const spareId = requested?.target?.catalog ?? requested?.ref.id ?? (await freeId(given.name));
  const contents = await contentsOf(given, spareId);
  const catalogFiles: string[] = [];
  const catalog = await catalogIn(contents, (location) => catalogFiles.push(location));
  if (!catalog)
    return void showReport(
      await checkContents(contents, { read: storedReader(contents.bundle) }),
      `${contents.file ?? given.name} cannot be opened`,
    );
  refuseUnlinked(catalog, requested?.target);

  const { name } = catalog;
  const files = await contents.bundle.readAll(
    [
      ...(await pathsUsed({ parts: [...catalog.parts], brand: catalog.index.source.brand }, contents.bundle)),
      ...catalogFiles.flatMap((location) => contents.bundle.index.find(location) ?? []),
    ],
    progress,
  );
  // A catalog that is made from plain models takes the id that it is stored under.
  const filesFor = async (id: string) =>
    contents.file || requested
      ? files
      : new Map(files).set(CATALOG_FILE, await (await contentsOf(given, id)).bundle.read(CATALOG_FILE));
  // Other files under the link's id may hold the user's edits, so they stay.
  const linkId = requested && !(await readCatalog(requested.ref.id)) ? requested.ref.id : undefined;
  const identical = linkId ? undefined : await findIdentical(filesFor, name);
  if (identical) return identical;
  const id = linkId ?? (contents.file || requested ? await freeId(catalog.id) : spareId);
  const entry: StoredCatalog = { id, name, kind: 'catalog', files };
  await storeCatalog(entry);
  return entry;
}
