/** Puts what the visitor drops or picks on the shelf, and opens it. */
import { looksLikeMod } from '../../../src/beamng/file-types.ts';
import { parseCatalog, type Catalog } from '../../../src/catalog/catalog.ts';
import {
  CATALOG_FILE,
  contentsOf,
  finderIn,
  isCatalogFile,
  isModel,
  pathsUsed,
  withModelSlots,
  type Contents,
} from '../../../src/catalog/contents.ts';
import { BundleError, type Bundle, type Picked } from '../../../src/catalog/files/bundle.ts';
import { openBundle } from '../../../src/catalog/files/picked-files.ts';
import { extensionOf } from '../../../src/catalog/files/paths.ts';
import { readCatalogJson } from '../../../src/catalog/json.ts';
import { CatalogError } from '../../../src/catalog/problems.ts';
import { checkContents } from '../../../src/checks/catalog.ts';
import { decodeLink } from '../../../src/sharing/link.ts';
import { dismiss, notify } from '../../ui/notices.ts';
import type { Dropped } from './drops.ts';
import { goTo } from '../../shell/catalog-url.ts';
import { filesOf } from './picked-files.ts';
import { showReport } from './ReportDialog.tsx';
import { freeId, listShelf, ShelfError, shelve, type Shelved } from './catalog-store.ts';

const NOTICE = 'importing';
/** Formats that people try, and that a modelling program turns into glTF. */
const OTHER_MODELS = new Set(['fbx', 'obj', 'blend', 'stl', 'usdz', 'dae', '3ds', 'max', 'step', 'stp']);

type Progress = (done: number, total: number) => void;

async function catalogIn({ bundle }: Contents): Promise<Catalog | undefined> {
  try {
    const json = await readCatalogJson(await bundle.read(CATALOG_FILE));
    const catalog = parseCatalog(await withModelSlots(json, finderIn(bundle)));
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

/** An entry with these very files. Any other is left alone, since it may hold the visitor's edits. */
async function twinOf(
  filesFor: (id: string) => Promise<Map<string, Blob>>,
  name: string,
): Promise<Shelved | undefined> {
  for (const entry of (await listShelf()).filter((other) => other.name === name)) {
    const files = await filesFor(entry.id);
    let isTwin = files.size === entry.files.size;
    for (const [path, blob] of files) isTwin &&= await isSame(blob, entry.files.get(path));
    if (isTwin) return entry;
  }
  return undefined;
}

/** The files that a link asks for are kept under its id for good, so others must not take their place. */
function refuseUnlinked(catalog: Catalog): void {
  let build;
  try {
    build = decodeLink(location.hash);
  } catch {
    // The app tells of a damaged link once it has opened.
  }
  if (build && (build.catalog !== catalog.id || !catalog.find(build.vehicle)))
    throw new BundleError(`These files are ${catalog.name}, which lacks the vehicle of this link.`);
}

/** Gives nothing for a catalog that cannot be used, and shows why. */
async function shelveCatalog(
  given: Bundle,
  askedId: string | undefined,
  progress: Progress,
): Promise<Shelved | undefined> {
  const spareId = askedId ?? (await freeId(given.name));
  const contents = await contentsOf(given, spareId);
  const catalog = await catalogIn(contents);
  if (!catalog)
    return void showReport(await checkContents(contents), `${contents.file ?? given.name} cannot be opened`);
  if (askedId) refuseUnlinked(catalog);

  const { name } = catalog;
  const files = await contents.bundle.readAll(
    await pathsUsed({ parts: [...catalog.parts] }, contents.bundle),
    progress,
  );
  // The catalog of plain models has the id of its entry.
  const filesFor = async (id: string) =>
    contents.file
      ? files
      : new Map(files).set(CATALOG_FILE, await (await contentsOf(given, id)).bundle.read(CATALOG_FILE));
  const twin = askedId ? undefined : await twinOf(filesFor, name);
  if (twin) return twin;
  const id = askedId ?? (contents.file ? await freeId(catalog.id) : spareId);
  const entry: Shelved = { id, name, kind: 'catalog', files };
  await shelve(entry);
  return entry;
}

function explain(error: unknown): string {
  if (error instanceof BundleError || error instanceof ShelfError) return error.message;
  if (error instanceof DOMException) return 'The files could not be read. They may have moved since they were picked.';
  return `The files could not be opened: ${error instanceof Error ? error.message : String(error)}`;
}

/** With `askedId`, they are the files that the address asks for, and the page opens again as it is. */
export async function importFiles(picked: Picked[] | Promise<Picked[]>, askedId?: string): Promise<void> {
  const running = new AbortController();
  const actions = [{ label: 'Cancel', run: () => running.abort() }];
  const progress: Progress = (done, total) => {
    running.signal.throwIfAborted();
    notify({
      id: NOTICE,
      tone: 'note',
      text: total > 1 ? `Reading file ${done} of ${total}…` : 'Reading the files…',
      actions,
    });
  };
  try {
    progress(0, 0);
    const bundle = await openBundle(await picked);
    const entry = looksLikeMod(bundle.paths)
      ? await (
          await import('../mods/import-mod.ts')
        ).shelveMod(await picked, { askedId, progress, signal: running.signal })
      : await shelveCatalog(bundle, askedId, progress);
    if (!entry || running.signal.aborted) return dismiss(NOTICE);
    // The browser would bring this page back from its cache as it was left.
    dismiss(NOTICE);
    if (askedId) location.reload();
    else goTo({ kind: 'local', id: entry.id, name: entry.name });
  } catch (error) {
    if (!running.signal.aborted) notify({ id: NOTICE, tone: 'caution', text: explain(error) });
  }
}

/** One file that is no catalog, model or archive goes to `openOther`, as a build file does. */
export async function routeDrop(dropped: Dropped[], openOther: (file: File) => unknown): Promise<void> {
  const [{ entry, file } = {}, second] = dropped;
  if (file && !second && !entry?.isDirectory) {
    const extension = extensionOf(file.name);
    const isOurs = isModel(file.name) || ['zip', 'pc', 'jbeam'].includes(extension) || OTHER_MODELS.has(extension);
    if (!isOurs && !(await isCatalogFile(file.name, async () => file).catch(() => false))) return void openOther(file);
  }
  return importFiles(filesOf(dropped));
}
