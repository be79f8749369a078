/** Copies a served or hosted catalog into the browser, where it can be edited. */
import type { CatalogJson } from '../../../src/catalog/schema.ts';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { freeId, StorageError, storeCatalog } from '../catalogs/catalog-store.ts';
import { resumeWith } from './editor-mode.ts';
import { gather } from './export/gather.ts';

const NOTICE = 'editor';
const LISTED = 5;

function reportFailure(session: Session, error: unknown): void {
  const cause = error instanceof StorageError ? error.message : 'The connection failed.';
  session.notify({ id: NOTICE, tone: 'caution', text: `No copy was made. ${cause}` });
}

async function openCopy(host: Host, name: string, files: Map<string, Blob>): Promise<void> {
  const id = await freeId(name);
  await storeCatalog({ id, name, kind: 'catalog', files });
  resumeWith(id);
  host.openCatalog({ kind: 'local', id, name });
}

/** The editor changes one file, so the copy holds the parts of the catalog's bases and chunks. */
async function wholeJsonOf({ source, catalog, assembly }: Session): Promise<CatalogJson> {
  const { chunks: _chunks, ...json } = source.json as CatalogJson;
  if (!source.chunks) return json;
  await source.chunks.load(catalog);
  assembly.refresh();
  return { ...json, parts: [...json.parts, ...catalog.parts.slice(json.parts.length)] };
}

export async function editCopy(session: Session, host: Host): Promise<void> {
  const { source, catalog, notify } = session;
  const running = new AbortController();
  const signal = AbortSignal.any([running.signal, session.signal]);
  const cancel = [{ label: 'Cancel', run: () => running.abort() }];
  const onProgress = (done: number, total: number) => {
    if (!signal.aborted)
      notify({ id: NOTICE, tone: 'note', text: `Copying ${catalog.name}: ${done} of ${total} files`, actions: cancel });
  };
  try {
    const name = `${catalog.name} copy`;
    // The copy keeps the catalog's id, by which saved builds and customers' links find it.
    const { files, missing } = await gather({ ...(await wholeJsonOf(session)), name }, source.files, {
      signal,
      onProgress,
    });
    if (missing.length === 0) return await openCopy(host, name, files);
    const [count, them] = missing.length === 1 ? ['1 file', 'it'] : [`${missing.length} files`, 'them'];
    const copyAnyway = () => void openCopy(host, name, files).catch((error: unknown) => reportFailure(session, error));
    notify({
      id: NOTICE,
      tone: 'caution',
      text: `No copy was made, because ${count} did not download.`,
      details: missing.slice(0, LISTED),
      actions: [
        { label: 'Try again', run: () => void editCopy(session, host) },
        { label: `Copy without ${them}`, run: copyAnyway },
      ],
    });
  } catch (error) {
    if (!signal.aborted) reportFailure(session, error);
  }
}
