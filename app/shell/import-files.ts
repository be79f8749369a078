/** Sends the files that the user drops or picks to the feature that reads them, and opens the result. */
import { looksLikeMod } from '../../src/beamng/file-types.ts';
import { isCatalogFile, isModel } from '../../src/catalog/contents.ts';
import { picked, type Picked } from '../../src/catalog/files/bundle.ts';
import { extensionOf } from '../../src/catalog/files/paths.ts';
import { openBundle } from '../../src/catalog/files/picked-files.ts';
import { OTHER_MODEL_FORMATS } from '../../src/catalog/model/other-formats.ts';
import { linkTargetOf } from '../../src/sharing/link.ts';
import { isStockList, stockListsIn } from '../../src/stock/file-types.ts';
import type { StoredCatalog } from '../features/catalogs/catalog-store.ts';
import type { Dropped } from '../features/catalogs/drops.ts';
import { importCatalog } from '../features/catalogs/import-catalog.ts';
import { runImport, type ImportJob } from '../features/catalogs/import-job.ts';
import { filesOf } from '../features/catalogs/picked-files.ts';
import type { Host } from '../session/host.ts';
import type { Session } from '../session/session.ts';
import type { LocalRef } from '../session/source.ts';
import { requestPersistence } from '../ui/EvictionNote.tsx';
import { loadOnDemand } from '../ui/load-on-demand.ts';
import type { Notices } from '../ui/notices.ts';
import { catalogUrl } from './catalog-url.ts';

type Files = Picked[] | Promise<Picked[]>;

/** The import says how to turn a model in another format into glTF. */
const IMPORTED = new Set(['zip', 'pc', 'jbeam', ...OTHER_MODEL_FORMATS]);

async function store(
  files: Files,
  job: ImportJob,
  page?: { session: Session; host: Host },
): Promise<StoredCatalog | undefined> {
  void requestPersistence();
  const bundle = await openBundle(await files);
  if (!looksLikeMod(bundle.paths)) {
    const lists = page ? await stockListsIn(bundle) : [];
    if (!page || lists.length === 0) return importCatalog(bundle, job);
    const { openStockImport } = await import('../features/stock/open-import.tsx');
    job.signal.throwIfAborted();
    return void openStockImport(bundle, lists, page.session, page.host);
  }
  const { importMod } = await import('../features/mods/import-mod.ts');
  return importMod(await files, { ...job, page });
}

export async function importFiles(files: Files, session: Session, host: Host): Promise<void> {
  const stored = await runImport(session, (job) => store(files, job, { session, host }));
  if (stored) host.openCatalog({ kind: 'local', id: stored.id, name: stored.name });
}

/** Stores the files that the page's link asks for, and opens the link again with them. */
export async function importRequestedFiles(files: Files, ref: LocalRef, notices: Notices): Promise<void> {
  const requested = { ref, target: linkTargetOf(location.hash) };
  const stored = await runImport(notices, (job) => store(files, { ...job, requested }));
  if (!stored) return;
  history.replaceState(null, '', catalogUrl({ ...ref, id: stored.id }) + location.hash);
  location.reload();
}

async function isImported(file: File): Promise<boolean> {
  if (isModel(file.name) || IMPORTED.has(extensionOf(file.name))) return true;
  const entry = picked(file.name, file);
  const answers = await Promise.all([isCatalogFile(file.name, entry), isStockList(file.name, entry)]).catch(() => []);
  return answers.some(Boolean);
}

/** A single file that is not a catalog, model, stock list or archive is read as a build, or as a list of saved builds. */
export async function openDropped(dropped: Dropped[], session: Session, host: Host): Promise<void> {
  const [{ entry, file } = {}, second] = dropped;
  if (!file || second || entry?.isDirectory || (await isImported(file)))
    return importFiles(filesOf(dropped), session, host);
  const { savedBuildsOf } = await loadOnDemand(
    session,
    'The file reader',
    () => import('../features/saved-builds/saved-builds.ts'),
  );
  savedBuildsOf(session).openOrImport(file);
}
