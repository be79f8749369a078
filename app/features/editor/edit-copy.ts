/** Copies a served or hosted catalog into the browser, where it can be edited. */
import type { CatalogJson } from '../../../src/catalog/schema.ts';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { freeId, StorageError, storeCatalog } from '../catalogs/catalog-store.ts';
import { resumeWith } from './editor-mode.ts';
import { gather } from './export/gather.ts';

export async function editCopy(session: Session, host: Host): Promise<void> {
  const { source, catalog, notify } = session;
  const running = new AbortController();
  const signal = AbortSignal.any([running.signal, session.signal]);
  const actions = [{ label: 'Cancel', run: () => running.abort() }];
  const onProgress = (done: number, total: number) => {
    if (!signal.aborted)
      notify({ id: 'editor', tone: 'note', text: `Copying ${catalog.name}: ${done} of ${total} files`, actions });
  };
  try {
    const name = `${catalog.name} copy`;
    const id = await freeId(name);
    // Builds are stored by their catalog's id, and the copy must not take over the original's.
    const json = { ...(source.json as CatalogJson), id, name };
    const { files } = await gather(json, source.files, { signal, onProgress });
    await storeCatalog({ id, name, kind: 'catalog', files });
    resumeWith(id);
    host.openCatalog({ kind: 'local', id, name });
  } catch (error) {
    const cause = error instanceof StorageError ? error.message : 'The connection failed.';
    if (!signal.aborted) notify({ id: 'editor', tone: 'caution', text: `No copy was made. ${cause}` });
  }
}
