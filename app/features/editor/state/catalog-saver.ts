import { createStore } from 'zustand';
import { filesOfBrand } from '../../../../src/catalog/brand.ts';
import { CATALOG_FILE } from '../../../../src/catalog/contents.ts';
import type { Session } from '../../../session/session.ts';
import type { SourceStorage } from '../../../session/source.ts';
import { StorageError } from '../../catalogs/catalog-store.ts';
import type { CatalogEdits } from './catalog-edits.ts';

/** The files that came with one model or picture. They are stored for as long as a part names that model or picture. */
interface Addition {
  files: ReadonlyMap<string, Blob>;
  isStored: boolean;
  /** A model whose buffers and textures this one shares. */
  dependsOn?: string;
}

/** Writes the catalog to its source's storage after each edit. */
export function createCatalogSaver(session: Session, { history, currentJson }: CatalogEdits) {
  const { source, catalog, notify, dismiss, signal } = session;
  const status = createStore<'saved' | 'saving' | 'failed'>(() => 'saved');
  const additions = new Map<string, Addition>();
  let storedText = source.files.blobs.get(CATALOG_FILE)?.text();
  let queue = Promise.resolve();
  let waiting = 0;

  async function write(storage: SourceStorage): Promise<void> {
    const found = await storage.readText();
    if (found !== undefined && found !== (await storedText))
      throw new StorageError('This catalog was changed in another tab. Reload to go on from there.');
    const json = currentJson();
    const text = `${JSON.stringify(json, null, 2)}\n`;
    const named = new Set([
      ...json.parts.flatMap(({ model, picture }) => [model, picture]),
      ...filesOfBrand(json.brand),
    ]);
    for (const owner of named) named.add(additions.get(owner ?? '')?.dependsOn);
    const changed = [...additions].filter(([owner, { isStored }]) => named.has(owner) !== isStored);
    const files = changed.flatMap(([, addition]) =>
      [...addition.files].map(([path, blob]) => [path, addition.isStored ? undefined : blob] as const),
    );
    await storage.write([...files, [CATALOG_FILE, new Blob([text], { type: 'application/json' })]], catalog.name);
    storedText = Promise.resolve(text);
    for (const [, addition] of changed) addition.isStored = !addition.isStored;
  }

  /** Of several queued writes, only the last one runs. */
  async function writeLatest(storage: SourceStorage): Promise<void> {
    if (--waiting > 0) return;
    try {
      await write(storage);
      dismiss('saving');
      if (waiting === 0) status.setState('saved');
    } catch (error) {
      status.setState('failed');
      const cause = error instanceof StorageError ? error.message : 'The browser could not read its own storage.';
      const text = `Your changes are not saved. ${cause} Export keeps what you have here.`;
      notify({ id: 'saving', tone: 'caution', text, actions: [{ label: 'Try again', run: save }] });
    }
  }

  function save(): void {
    const { storage } = source;
    if (!storage) return;
    waiting++;
    status.setState('saving');
    queue = queue.then(() => writeLatest(storage));
  }

  history.store.subscribe(save);
  window.addEventListener('beforeunload', (event) => status.getState() !== 'saved' && event.preventDefault(), {
    signal,
  });
  return {
    status,
    /** Makes files available at once. `owner` is the path of the model or picture that they came with. */
    addFiles(owner: string, files: ReadonlyMap<string, Blob>, dependsOn?: string): void {
      source.files.add(files);
      additions.set(owner, { files, isStored: false, dependsOn });
    },
  };
}
