/** Copies a served or hosted catalog into the browser, where it can be edited. */
import type { CatalogJson } from '../../../src/catalog/schema.ts';
import { goTo } from '../../shell/catalog-url.ts';
import { freeId, shelve, ShelfError } from '../catalogs/catalog-store.ts';
import { catalog, opened } from '../../session/session.ts';
import { notify } from '../../ui/notices.ts';
import { resumeWith } from './editor-mode.ts';
import { gather } from './export/gather.ts';

export async function editCopy(): Promise<void> {
  const running = new AbortController();
  const actions = [{ label: 'Cancel', run: () => running.abort() }];
  const onProgress = (done: number, total: number) => {
    if (!running.signal.aborted)
      notify({ id: 'editor', tone: 'note', text: `Copying ${catalog.name}: ${done} of ${total} files`, actions });
  };
  try {
    const name = `${catalog.name} copy`;
    const id = await freeId(name);
    // Builds are stored by their catalog's id, and the copy must not take over the original's.
    const source = { ...(opened.json as CatalogJson), id, name };
    const { files } = await gather(source, { signal: running.signal, onProgress });
    await shelve({ id, name, kind: 'catalog', files });
    resumeWith(id);
    goTo({ kind: 'local', id, name });
  } catch (error) {
    const cause = error instanceof ShelfError ? error.message : 'The connection failed.';
    if (!running.signal.aborted) notify({ id: 'editor', tone: 'caution', text: `No copy was made. ${cause}` });
  }
}
