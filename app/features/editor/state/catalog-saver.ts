/** Writes each edit to the browser's shelf. */
import { create } from 'zustand';
import { provideFiles } from '../../../session/catalog-files.ts';
import { readShelved, ShelfError, writeFiles } from '../../catalogs/catalog-store.ts';
import { catalog, opened } from '../../../session/session.ts';
import { dismiss, notify } from '../../../ui/notices.ts';
import { currentSource, history } from './editor.ts';

const CATALOG = 'catalog.json';

export const useSaving = create<{ status: 'saved' | 'saving' | 'failed' }>(() => ({ status: 'saved' }));

/** The files of this visit, by the model or picture that brought them. They are stored while a part names that. */
const added = new Map<string, { files: ReadonlyMap<string, Blob>; isStored: boolean; leansOn?: string }>();
let storedText = opened.shelved?.files.get(CATALOG)?.text();
let queue = Promise.resolve();
let waiting = 0;

/** `leansOn` is a model whose buffers and textures this one shares. */
export function addFiles(owner: string, files: ReadonlyMap<string, Blob>, leansOn?: string): void {
  provideFiles(files);
  added.set(owner, { files, isStored: false, leansOn });
}

async function write(id: string): Promise<void> {
  const onShelf = await (await readShelved(id))?.files.get(CATALOG)?.text();
  if (onShelf !== undefined && onShelf !== (await storedText))
    throw new ShelfError('This catalog was changed in another tab. Reload to go on from there.');
  const source = currentSource();
  const text = `${JSON.stringify(source, null, 2)}\n`;
  const named = new Set(source.parts.flatMap(({ model, picture }) => [model, picture]));
  for (const owner of named) named.add(added.get(owner ?? '')?.leansOn);
  const changed = [...added].filter(([owner, { isStored }]) => named.has(owner) !== isStored);
  const files = changed.flatMap(([, entry]) =>
    [...entry.files].map(([path, blob]) => [path, entry.isStored ? undefined : blob] as const),
  );
  await writeFiles(id, [...files, [CATALOG, new Blob([text], { type: 'application/json' })]], catalog.name);
  storedText = Promise.resolve(text);
  for (const [, entry] of changed) entry.isStored = !entry.isStored;
}

async function writeLatest(id: string): Promise<void> {
  if (--waiting > 0) return;
  try {
    await write(id);
    dismiss('saving');
    if (waiting === 0) useSaving.setState({ status: 'saved' });
  } catch (error) {
    useSaving.setState({ status: 'failed' });
    const cause = error instanceof ShelfError ? error.message : 'The browser could not read its own storage.';
    const text = `Your changes are not saved. ${cause} Export keeps what you have here.`;
    notify({ id: 'saving', tone: 'caution', text, actions: [{ label: 'Try again', run: save }] });
  }
}

function save(): void {
  const id = opened.shelved?.id;
  if (!id) return;
  waiting++;
  useSaving.setState({ status: 'saving' });
  queue = queue.then(() => writeLatest(id));
}

history.store.subscribe(save);
window.addEventListener('beforeunload', (event) => useSaving.getState().status !== 'saved' && event.preventDefault());
